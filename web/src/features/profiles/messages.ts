/** The English and Chinese text of profiles. */
import { addMessages } from "@/shared/i18n";

export const msg = addMessages(
  "profile",
  {
    joined: "Joined {date}",
    banned: "Banned",
    wins: "Won",
    draws: "Drawn",
    losses: "Lost",
    history: "Points over time",
    noHistory: "The chart begins with the first rated match.",
    summary: "Points went from {first} to {last} over {count} rated matches. Lowest {low}, highest {high}.",
    table: "Show as a table",
    when: "When",
    change: "Change",
    recent: "Recent matches",
  },
  {
    joined: "{date} 加入",
    banned: "已封禁",
    wins: "胜",
    draws: "平",
    losses: "负",
    history: "积分走势",
    noHistory: "打完第一场计分对局后，这里会显示走势图。",
    summary: "{count} 场计分对局，积分从 {first} 到 {last}，最低 {low}，最高 {high}。",
    table: "以表格查看",
    when: "时间",
    change: "变化",
    recent: "最近的对局",
  },
);

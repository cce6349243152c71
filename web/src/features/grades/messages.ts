/** The English and Chinese text of grades. */
import { addMessages } from "@/shared/i18n";

export const msg = addMessages(
  "grades",
  {
    title: "Grades",
    count: "Submitted: {submissions} of {people}",
    unfinished: "The tournament has not finished, so these results may still change.",
    nobody: "Nobody has joined or entered yet.",
    xlsx: "Excel (.xlsx)",
    csv: "CSV",
    zip: "All submissions (.zip)",
    hint: "For Excel, take the .xlsx: from a CSV, Excel drops a student ID's leading zeros and rounds a long one.",
    gradesFile: "grades",
    submissionsFile: "submissions",
  },
  {
    title: "成绩",
    count: "已提交：{submissions} / {people} 人",
    unfinished: "比赛尚未结束，以下成绩还可能变化。",
    nobody: "还没有人加入或提交。",
    xlsx: "Excel（.xlsx）",
    csv: "CSV",
    zip: "全部提交（.zip）",
    hint: "用 Excel 查看请下载 .xlsx：Excel 打开 CSV 时会去掉学号开头的 0，并把过长的学号变成近似值。",
    gradesFile: "成绩",
    submissionsFile: "提交",
  },
);

/** The English and Chinese text of watching live. */
import { addMessages } from "@/shared/i18n";

export const msg = addMessages(
  "watching",
  {
    empty: "Nobody is playing just now",
    emptyText: "A match appears here the moment it starts.",
    watching: "You are watching live",
    others: "Other matches",
    stopped: "The player left this match",
    void: "The server voided this match",
    noReplay: "It has no result and no replay.",
  },
  {
    empty: "现在没有人在对战",
    emptyText: "对局一开始就会出现在这里。",
    watching: "正在观看直播",
    others: "其他对局",
    stopped: "玩家退出了这场对局",
    void: "这场对局已被服务器作废",
    noReplay: "没有结果，也没有回放。",
  },
);

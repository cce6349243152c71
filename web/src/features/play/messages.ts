/** The English and Chinese text of the Play page. */
import { addMessages } from "@/shared/i18n";

export const msg = addMessages(
  "play",
  {
    games: "Games",
    return: "Return to your match",
    end: "End it and play here",
    theirMove: "{name} to move",
    absent: "Disconnected: {names}",
    place: "Place {place} of {count}",
    resign: "Resign",
    resignTitle: "Resign this match?",
    resignText: "It counts as a loss, and cannot be taken back.",
  },
  {
    games: "游戏",
    return: "回到对局",
    end: "结束那一局，在这里玩",
    theirMove: "轮到 {name}",
    absent: "已掉线：{names}",
    place: "第 {place} 名（共 {count} 名）",
    resign: "认输",
    resignTitle: "确定认输吗？",
    resignText: "本局将判负，且无法撤回。",
  },
);

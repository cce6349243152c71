import { addMessages } from "@/i18n";

export const say = addMessages(
  "play",
  {
    games: "Games",
    return: "Return to your match",
    end: "End it and play here",
    theirMove: "{name} to move",
    absent: "Disconnected: {names}",
    place: "Place {place} of {count}",
    paused: "Paused",
    pause: "Pause",
    resume: "Resume",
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
    paused: "已暂停",
    pause: "暂停",
    resume: "继续",
    resign: "认输",
    resignTitle: "确定认输吗？",
    resignText: "本局将判负，且无法撤回。",
  },
);

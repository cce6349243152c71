import { addMessages } from "@/i18n";

export const say = addMessages(
  "ranking",
  {
    points: "Points",
    best_score: "Best score",
    score: "Score",
    trophies: "Trophies",
    played: "Played",
    watch: "Watch",
    race: "Race",
    watchOf: "Watch the best run of {name}",
    raceOf: "Race the ghost of {name}",
    run: "Best run",
    first: "Play once, and the top spot is yours.",
    play: "Play",
  },
  {
    points: "积分",
    best_score: "最高分",
    score: "得分",
    trophies: "奖杯",
    played: "场次",
    watch: "观看",
    race: "挑战",
    watchOf: "观看 {name} 的最佳成绩",
    raceOf: "挑战 {name} 的幽灵",
    run: "最佳成绩",
    first: "玩上一局，榜首就是你的。",
    play: "开始游戏",
  },
);

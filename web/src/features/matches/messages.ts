/** The English and Chinese text of match lists and results. */
import { addMessages } from "@/shared/i18n";

export const msg = addMessages(
  "outcome",
  {
    score: "Score: {score}",
    best: "New best",
    others: "and {count} other | and {count} others",
    place: "Place {place}",
    placings: "Placings",
    room: "Room",
    race: "Ghost race",
    tournament: "Tournament",
    tournamentGame: "Tournament game {id}",
  },
  {
    score: "得分：{score}",
    best: "新纪录",
    others: "及另外 {count} 位",
    place: "第 {place} 名",
    placings: "名次",
    room: "房间",
    race: "幽灵竞速",
    tournament: "锦标赛",
    tournamentGame: "锦标赛对局 {id}",
  },
);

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
    tooShort: "Too short to count",
    unlisted: "It ended too soon for the public list. Its players find it under Watch → Mine.",
    onlyCounted: "A match that ended too soon to count is not listed here. Its players find it under Mine.",
    room: "Room",
    race: "Ghost race",
    tournament: "Tournament",
    partOf: "A game of the tournament",
    tournamentGame: "Tournament game {id}",
  },
  {
    score: "得分：{score}",
    best: "新纪录",
    others: "及另外 {count} 位",
    place: "第 {place} 名",
    placings: "名次",
    tooShort: "太短，不计成绩",
    unlisted: "对局结束得太早，不进入公开列表。参赛者可在“观战 → 我的”中找到它。",
    onlyCounted: "太短而不计成绩的对局不在此列出，参赛者可在“我的”中找到。",
    room: "房间",
    race: "幽灵竞速",
    tournament: "锦标赛",
    partOf: "所属锦标赛",
    tournamentGame: "锦标赛对局 {id}",
  },
);

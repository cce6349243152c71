/** Tests of the state of a live match. */
import { expect, test, vi } from "vitest";
import type { Schemas } from "@/shared/api/types";
import { applyMessage, liveMatchOf } from "./match";

vi.mock("@/shared/i18n", () => ({ addMessages: vi.fn() }));

const state = (match: number) => ({ type: "match", match, turn: null }) as Schemas["MatchState"];

test("a test run's prints outlast a reconnection, but not the run", () => {
  const printed = { type: "bot_move", match: 1 } as Schemas["BotMoved"];
  const before = applyMessage(liveMatchOf(state(1)), printed);
  expect(liveMatchOf(state(1), before).botMoves).toEqual([printed]);
  expect(liveMatchOf(state(2), before).botMoves).toEqual([]);
});

import { expect, test, vi } from "vitest";
import type { Schemas } from "@/api/types";
import { advanced, sittingOf } from "./sitting";

vi.mock("@/i18n", () => ({ addMessages: vi.fn() }));

const state = (match: number) => ({ type: "match", match, turn: null }) as Schemas["MatchState"];

test("a test run's prints outlast a reconnection, but not the run", () => {
  const printed = { type: "bot_move", match: 1 } as Schemas["BotMoved"];
  const before = advanced(sittingOf(state(1)), printed);
  expect(sittingOf(state(1), before).botMoves).toEqual([printed]);
  expect(sittingOf(state(2), before).botMoves).toEqual([]);
});

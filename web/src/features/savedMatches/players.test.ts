/** Tests of updating the names in a saved match. */
import { expect, test } from "vitest";
import type { MatchSummary } from "@/shared/api/types";
import { withCurrentPlayers, type Directory } from "./players";

const user = (id: number, username: string) => ({ id, username, avatar: "" });
const players = [1, 2, 3, 4].map((id) => ({ user: user(id, "old"), bot: { title: "title", version: 1 } }));
const match = { started_at: "2030-01-02T00:00:00Z", players } as MatchSummary;

test("the renamed and the deleted change, but not an unknown id or one that a stranger has now", () => {
  const directory: Directory = new Map([
    [1, { user: user(1, "new"), created_at: "2030-01-01T00:00:00Z" }],
    [2, null],
    [3, { user: user(3, "stranger"), created_at: "2030-01-03T00:00:00Z" }],
  ]);
  expect(withCurrentPlayers(match, directory).players.map(({ user, bot }) => [user?.username, bot?.title])).toEqual([
    ["new", "title"],
    [undefined, null],
    ["old", "title"],
    ["old", "title"],
  ]);
});

/** Loads a finished run as a ghost to race against. */
import { api, unwrap } from "@/shared/api/client";
import { ApiError } from "@/shared/api/errors";
import { msg } from "./messages";
import { simulate, TAKE_OFF, type Flight, type Gaps } from "./physics";

/** A finished run to race against. */
export interface Ghost {
  match: number;
  name: string;
  score: number;
  gaps: Gaps;
  /** The ghost's flight state at take-off, and after each tick. */
  path: Flight[];
}

/** Returns how a score stands against a ghost's final one. */
export const raceStanding = (score: number, ghostScore: number) =>
  score > ghostScore ? "ahead" : score < ghostScore ? "behind" : "level";

export const racePath = (match: number) => `/games/flyer?ghost=${match}`;

function noSuchRun() {
  const message = msg("race.noSuchRun");
  return new ApiError({ code: "no_such_match", message, message_zh: message, field: "ghost" });
}

export async function fetchGhost(match: number): Promise<Ghost> {
  if (!Number.isSafeInteger(match) || match < 1) throw noSuchRun();
  const params = { path: { match_id: match } };
  const { record, scene } = await unwrap(api.GET("/api/v1/matches/{match_id}/replay", { params }));
  if (record.game !== "flyer") throw noSuchRun();
  const gaps = scene.gaps as Gaps;
  const keys = record.inputs.map(([action]) => (action === "resign" ? "" : action)).join("");
  const path = [TAKE_OFF, ...simulate(TAKE_OFF, keys, gaps)];
  return { match, name: record.players[0]?.name ?? "", score: record.result.scores[0] ?? 0, gaps, path };
}

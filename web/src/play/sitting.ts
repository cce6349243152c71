import { api, reply } from "@/api/client";
import type { MatchSummary, Schemas } from "@/api/types";
import type { Json } from "@/games/interface";

/** An open turn, with its times on the clock of performance.now(). */
export type Turn = Schemas["OpenTurn"] & { opensAt: number; deadline: number };

/** The match that the user sits at, running or just ended. */
export interface Sitting {
  id: number;
  game: string;
  rated: boolean;
  players: Schemas["Player"][];
  seat: number | null;
  /** Both are missing only for a match that was voided while we were away. */
  scene?: Json;
  view?: Json;
  step: number;
  turn: Turn | null;
  pending: unknown;
  /** The last step is judged, though its result may not be stored yet. */
  judged?: boolean;
  summary?: MatchSummary;
}

export const playsByHand = ({ seat, players }: Sitting) => seat !== null && !players[seat]?.bot;

export function timed(turn: Schemas["OpenTurn"] | null): Turn | null {
  const now = performance.now();
  return turn && { ...turn, opensAt: now + turn.starts_in_ms, deadline: now + turn.remaining_ms };
}

export function sittingOf({
  match,
  game,
  rated,
  players,
  seat,
  scene,
  view,
  step,
  turn,
  pending,
}: Schemas["MatchState"]): Sitting {
  return { id: match, game, rated, players, seat, scene, view, step, turn: timed(turn), pending };
}

export async function fetchEndedSitting(id: number, userId: number | undefined): Promise<Sitting | undefined> {
  const params = { path: { match_id: id } };
  const summary = await reply(api.GET("/api/v1/matches/{match_id}", { params }));
  const { game, rated, players, status, result } = summary;
  const seat = players.findIndex((player) => player.user?.id === userId);
  if (seat < 0 || status === "running") return undefined;
  const replay = result ? await reply(api.GET("/api/v1/matches/{match_id}/replay", { params })) : undefined;
  const board = { scene: replay?.scene, view: replay?.frames.at(-1), step: result?.steps ?? 0 };
  return { id, game, rated, players, seat, ...board, turn: null, pending: null, summary };
}

import { api, reply } from "@/api/client";
import type { MatchSummary, Schemas } from "@/api/types";
import type { Json } from "@/games/interface";
import { winnerOf } from "@/matches/contenders";

/** An open turn, with its times on the clock of performance.now(). */
export type Turn = Schemas["OpenTurn"] & { opensAt: number; deadline: number };

/** A match that the user sits at or watches, running or just ended. */
export interface Sitting {
  id: number;
  game: string;
  origin: MatchSummary["origin"];
  rated: boolean;
  /** Why a match from the queue is not rated. */
  unrated_reason?: MatchSummary["unrated_reason"];
  /** The code of its room, which only its players are told. */
  room?: string | null;
  players: Schemas["Player"][];
  /** The seats whose people are not connected. */
  away?: number[];
  paused?: boolean;
  /** Null for a spectator. */
  seat: number | null;
  /** Both are missing only for a match that was voided or stopped while we were away. */
  scene?: Json;
  view?: Json;
  step: number;
  turn: Turn | null;
  pending: unknown;
  /** What the user's bots have done so far, in a test run. */
  botMoves: Schemas["BotMoved"][];
  /** The last step is judged, though its result may not be stored yet. */
  judged?: boolean;
  summary?: MatchSummary;
}

export const playsByHand = ({ seat, players }: Sitting) => seat !== null && !players[seat]?.bot;

export const mayAct = (sitting: Sitting) => playsByHand(sitting) && !!sitting.turn?.seats.includes(sitting.seat ?? -1);

/** Whether no other user has a seat. Only then may a match be stopped or paused. */
export const isAlone = ({ seat, players }: Sitting) =>
  players.every(({ user }) => !user || user.id === players[seat ?? -1]?.user?.id);

/** The one seat that the open turn waits for, where players take turns. */
export const moverOf = ({ turn, players }: Sitting) =>
  turn?.seats.length === 1 && players.length > 1 ? turn.seats[0] : undefined;

export function outcomeOf(result: Schemas["Result"], seat: number | null) {
  const winner = winnerOf(result);
  const outdone = seat !== null && result.places[seat] !== Math.min(...result.places);
  if (winner === undefined && !outdone) return "draw";
  return winner === seat ? "won" : "lost";
}

function timed(turn: Schemas["OpenTurn"] | null): Turn | null {
  const now = performance.now();
  return turn && { ...turn, opensAt: now + turn.starts_in_ms, deadline: now + turn.remaining_ms };
}

/** The server sends a match again at any time, but not what its bots have printed. */
export const sittingOf = (state: Schemas["MatchState"], before?: Sitting): Sitting => ({
  ...state,
  id: state.match,
  turn: timed(state.turn),
  botMoves: before?.id === state.match ? before.botMoves : [],
});

/** The sitting after a message, which is the same one if the message is about something else. */
export function advanced(sitting: Sitting, message: Schemas["ServerMessage"]): Sitting {
  if (message.type === "frame" && message.match === sitting.id) {
    const { step, view, turn } = message;
    return { ...sitting, step, view, turn: timed(turn), judged: !turn, pending: null };
  }
  if (message.type === "bot_move" && message.match === sitting.id) {
    return { ...sitting, botMoves: [...sitting.botMoves, message] };
  }
  if (message.type === "end" && message.match.id === sitting.id) {
    return { ...sitting, summary: message.match, players: message.match.players, turn: null, pending: null };
  }
  return sitting;
}

/** None while the match is running. */
export async function fetchEndedSitting(id: number, userId?: number): Promise<Sitting | undefined> {
  const params = { path: { match_id: id } };
  const summary = await reply(api.GET("/api/v1/matches/{match_id}", { params }));
  if (summary.status === "running") return undefined;
  const { result, players } = summary;
  const own = players.findIndex((player) => userId && player.user?.id === userId);
  const replay = result ? await reply(api.GET("/api/v1/matches/{match_id}/replay", { params })) : undefined;
  const board = { scene: replay?.scene, view: replay?.frames.at(-1), step: replay ? replay.frames.length - 1 : 0 };
  return { ...summary, ...board, seat: own < 0 ? null : own, turn: null, pending: null, botMoves: [], summary };
}

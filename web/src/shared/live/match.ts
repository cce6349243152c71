/** The client's state of a live match, and how the server's messages change it. */
import { api, unwrap } from "@/shared/api/client";
import type { Json, MatchSummary, Schemas } from "@/shared/api/types";

/** An open turn, with its times on the clock of performance.now(). */
export type Turn = Schemas["OpenTurn"] & { opensAt: number; deadline: number };

/** A match that the user plays or watches, running or just ended. */
export interface LiveMatch {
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
  /** The user's seat, or null for a spectator. */
  seat: number | null;
  /** The scene. It and the view are missing only for a match that was voided or stopped while this tab was away. */
  scene?: Json;
  view?: Json;
  step: number;
  turn: Turn | null;
  pending: unknown;
  /** What the user's bots have done so far, in a test run. */
  botMoves: Schemas["BotMoved"][];
  /** Whether the last step is judged, though the result may not be stored yet. */
  judged?: boolean;
  summary?: MatchSummary;
}

export const playsByHand = ({ seat, players }: LiveMatch) => seat !== null && !players[seat]?.bot;

export const mayAct = (match: LiveMatch) => playsByHand(match) && !!match.turn?.seats.includes(match.seat ?? -1);

/** Whether no other user has a seat. Only then may a match be stopped or paused. */
export const isAlone = ({ seat, players }: LiveMatch) =>
  players.every(({ user }) => !user || user.id === players[seat ?? -1]?.user?.id);

/** Return the one seat that the open turn waits for, where players take turns. */
export const moverOf = ({ turn, players }: LiveMatch) =>
  turn?.seats.length === 1 && players.length > 1 ? turn.seats[0] : undefined;

function timed(turn: Schemas["OpenTurn"] | null): Turn | null {
  const now = performance.now();
  return turn && { ...turn, opensAt: now + turn.starts_in_ms, deadline: now + turn.remaining_ms };
}

/** Build a match from the server's state. Bots' prints are carried over, since the server resends all but those. */
export const liveMatchOf = (state: Schemas["MatchState"], before?: LiveMatch): LiveMatch => ({
  ...state,
  id: state.match,
  turn: timed(state.turn),
  botMoves: before?.id === state.match ? before.botMoves : [],
});

/** Return the match after a message. It is the same object if the message is about something else. */
export function applyMessage(match: LiveMatch, message: Schemas["ServerMessage"]): LiveMatch {
  if (message.type === "frame" && message.match === match.id) {
    const { step, view, turn } = message;
    return { ...match, step, view, turn: timed(turn), judged: !turn, pending: null };
  }
  if (message.type === "bot_move" && message.match === match.id) {
    return { ...match, botMoves: [...match.botMoves, message] };
  }
  if (message.type === "end" && message.match.id === match.id) {
    return { ...match, summary: message.match, players: message.match.players, turn: null, pending: null };
  }
  return match;
}

/** Fetch an ended match with its last frame, or return undefined if it is still running. */
export async function fetchEndedMatch(id: number, userId?: number): Promise<LiveMatch | undefined> {
  const params = { path: { match_id: id } };
  const summary = await unwrap(api.GET("/api/v1/matches/{match_id}", { params }));
  if (summary.status === "running") return undefined;
  const { result, players } = summary;
  const own = players.findIndex((player) => userId && player.user?.id === userId);
  const replay = result ? await unwrap(api.GET("/api/v1/matches/{match_id}/replay", { params })) : undefined;
  const board = { scene: replay?.scene, view: replay?.frames.at(-1), step: replay ? replay.frames.length - 1 : 0 };
  return { ...summary, ...board, seat: own < 0 ? null : own, turn: null, pending: null, botMoves: [], summary };
}

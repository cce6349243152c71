/** Puts users' current names into a stored match. */
import type { MatchSummary, Schemas } from "@/shared/api/types";

/** Accounts by id, with null for a deleted one. */
export type Directory = Map<number, Schemas["Account"] | null>;

/** Look up a match's player as they are now. Return null if they are deleted, and undefined if nothing is known. */
export function currentUser(id: number, match: MatchSummary, directory: Directory) {
  const account = directory.get(id);
  // An account that is younger than the match is a stranger's, on a server that has started afresh.
  return account && (Date.parse(account.created_at) <= Date.parse(match.started_at) ? account.user : undefined);
}

export function withCurrentPlayers(match: MatchSummary, directory: Directory): MatchSummary {
  const players = match.players.map((player) => {
    const user = player.user ? currentUser(player.user.id, match, directory) : undefined;
    if (user === undefined) return player;
    return user ? { ...player, user } : { ...player, user, bot: player.bot && { ...player.bot, title: null } };
  });
  return { ...match, players };
}

/** Changes a replay's summary, and the names in its record to agree with it. */
export function replayWith(replay: Schemas["Replay"], change: (match: MatchSummary) => MatchSummary) {
  if (!replay.match) return replay;
  const match = change(replay.match);
  const players = replay.record.players.map((recorded, seat) => {
    const player = match.players[seat];
    if (!player || player.house) return recorded;
    return { ...recorded, name: player.user?.username ?? "", bot: player.bot?.title ?? null };
  });
  return { ...replay, match, record: { ...replay.record, players } };
}

/** Converts the first stored format, in which `champion` was the house bot that is now called `hard`. */
import type { MatchSummary, Schemas } from "@/shared/api/types";

const convertSummary = (match: MatchSummary): MatchSummary => ({
  ...match,
  players: match.players.map((player) => (player.house === "champion" ? { ...player, house: "hard" } : player)),
});

function convertReplay(replay: Schemas["Replay"]): Schemas["Replay"] {
  const players = replay.record.players.map((player) =>
    player.name === "house:champion" ? { ...player, name: "house:hard" } : player,
  );
  return { ...replay, match: replay.match && convertSummary(replay.match), record: { ...replay.record, players } };
}

export const fromFirstFormat = (value: MatchSummary | Schemas["Replay"]) =>
  "record" in value ? convertReplay(value) : convertSummary(value);

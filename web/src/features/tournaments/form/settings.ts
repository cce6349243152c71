/** What the tournament form holds, its defaults, and the request that it makes. */
import type { GameInfo, Schemas } from "@/shared/api/types";
import { endOfDay, localInput } from "../time";
import type { Tournament } from "../tournament";
import { msg } from "./messages";

const MAX_ROUND_ROBIN = 100;
/** The value of `starter` that keeps the one which the tournament has. */
export const KEPT_STARTER = -1;

export interface Settings {
  title: string;
  description: string;
  game: string;
  format: Tournament["format"];
  /** As in a `datetime-local` input. */
  deadline: string;
  games: number;
  /** An empty number input gives "". */
  rounds: number | "";
  moveMs: number | "";
  /** Set for a later stage only. */
  top?: number;
  /** Null allows all. */
  languages: string[] | null;
  starter: number | null;
  baselines: Schemas["BaselineChoice"][];
  resultsHidden: boolean;
}

/** The two weakest house bots: a target that most can reach, and one that takes some work. */
export const usualBaselines = (game?: GameInfo) => game?.house_bots.slice(0, 2).map((house) => ({ house })) ?? [];

export const newSettings = ([game]: GameInfo[], entrants: number): Settings => ({
  title: "",
  description: "",
  game: game?.name ?? "",
  format: entrants > MAX_ROUND_ROBIN ? "swiss" : "round_robin",
  deadline: localInput(endOfDay(Date.now(), 7)),
  games: 4,
  rounds: "",
  moveMs: "",
  languages: null,
  starter: null,
  baselines: usualBaselines(game),
  resultsHidden: false,
});

export const settingsOf = (tournament: Tournament): Settings => ({
  title: tournament.title,
  description: tournament.description,
  game: tournament.game,
  format: tournament.format,
  deadline: localInput(tournament.deadline),
  games: tournament.games,
  rounds: tournament.rounds ?? "",
  moveMs: tournament.move_ms,
  top: tournament.top ?? undefined,
  languages: tournament.languages,
  starter: tournament.starter && KEPT_STARTER,
  baselines: tournament.baselines.map(({ house, id }) => (house ? { house } : { id })),
  resultsHidden: tournament.results_hidden,
});

/** A knockout of a stage's best, which starts at once. Its results are hidden, to be shown on the projector. */
export const laterStage = (earlier: Tournament): Settings => ({
  ...settingsOf(earlier),
  title: msg("finalOf", { title: [...earlier.title].slice(0, 90).join("") }),
  description: "",
  format: "knockout",
  deadline: localInput(earlier.server_time),
  rounds: "",
  top: [8, 4].find((size) => size <= earlier.entrants) ?? 2,
  starter: null,
  baselines: [],
  resultsHidden: true,
});

export const requestOf = (settings: Settings): Schemas["NewTournament"] => ({
  title: settings.title,
  description: settings.description,
  game: settings.game,
  format: settings.format,
  deadline: new Date(settings.deadline).toISOString(),
  games: settings.games,
  rounds: (settings.format === "swiss" && settings.rounds) || null,
  move_ms: settings.moveMs || null,
  top: settings.top,
  languages: settings.languages,
  starter_bot_id: settings.starter,
  baselines: settings.baselines,
  results_hidden: settings.resultsHidden,
});

/** Keep what differs, so that a save neither undoes a colleague's change nor has the practice games played again. */
export function changesOf(before: Settings, after: Schemas["NewTournament"]): Schemas["TournamentChanges"] {
  const old: Record<string, unknown> = requestOf(before);
  return Object.fromEntries(
    Object.entries(after).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(old[name])),
  );
}

/** The names and scores of pairings, and which one is open. */
import { inject, provide, type InjectionKey, type Ref } from "vue";
import type { Schemas } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import { titleFor } from "@/shared/ownTitles";
import { userId } from "@/shared/session";
import { useHistoryState } from "../historyState";
import { msg } from "./messages";

/** The API client gives a tuple as an array. */
export type Pairing = Omit<Schemas["Pairing"], "points"> & { points: number[] };
export type Entrant = Schemas["Entrant"];
/** By `entry_id`. */
export type Entrants = Map<number | null, Entrant>;

export interface OpenPairing {
  id: number;
  names: [string, string];
  /** False for practice, which staff cannot have played again. */
  counts: boolean;
}

const OPEN_PAIRING: InjectionKey<Ref<OpenPairing | undefined>> = Symbol();
export const provideOpenPairing = () => provide(OPEN_PAIRING, useHistoryState<OpenPairing>("pairing"));
/** The pairing whose games are shown in a dialog. Set it to open one. */
export const useOpenPairing = () => inject(OPEN_PAIRING) as Ref<OpenPairing | undefined>;

export const nameOf = (entrant?: Entrant) => entrant?.user?.username ?? t("player.deleted");
export const botTitle = ({ user, bot_id, bot_title }: Entrant) => titleFor(user, { id: bot_id, title: bot_title });
export const searchText = (entrant?: Entrant) =>
  `${entrant?.user?.username ?? ""} ${(entrant && botTitle(entrant)) ?? ""}`;
export const isOwn = (entrant?: Entrant) => !!userId.value && entrant?.user?.id === userId.value;

/** Return what opens a pairing's games, unless it is a bye or not paired yet. */
export function toOpen({ id, first, second }: Pairing, entrants: Entrants): OpenPairing | undefined {
  if (!id || !first || !second) return undefined;
  return { id, names: [nameOf(entrants.get(first)), nameOf(entrants.get(second))], counts: true };
}

/** Write points as in chess: 2½. */
export const score = (points: number) => (points % 1 ? `${Math.floor(points) || ""}½` : String(points));

export function knockoutRound(round: number, rounds: number) {
  const name = (["final", "semiFinals", "quarterFinals"] as const)[rounds - round];
  return name ? msg(name) : msg("roundOf", { count: 2 ** (rounds - round + 1) });
}

export const lastRound = (pairings: Pairing[]) => pairings.reduce((last, { round }) => Math.max(last, round), 1);

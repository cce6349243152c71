import type { Schemas } from "@/api/types";
import { nameOwnHouse } from "@/games/catalog";
import type { GameClient } from "@/games/interface";
import { t } from "@/i18n";
import { en } from "@/i18n/en";
import { say } from "./words";

/** Whoever held a seat, ready to show, whether from the server's players or a record file's. */
export interface Contender {
  name: string;
  /** How the seat was played: by hand, or by which bot. */
  role: string;
  house: boolean;
  userId?: number;
  avatar?: string;
  points?: number | null;
  change?: number | null;
  fault?: string | null;
}

const isKey = <Table extends object>(table: Table, key: string): key is keyof Table & string =>
  Object.hasOwn(table, key);

export const houseName = (name: string) => (isKey(en.house, name) ? t(`house.${name}`) : (nameOwnHouse(name) ?? name));

export const houseTitle = (name: string) => t("player.houseBot", { level: houseName(name) });

export const describeFault = (fault?: string | null) =>
  fault && isKey(en.fault, fault) ? t(`fault.${fault}`) : undefined;

function identity(name?: string, house?: string | null, title?: string | null, version?: number | null) {
  if (house) return { name: houseTitle(house), role: t("player.house"), house: true };
  const role = version
    ? t("player.version", { title: title ?? t("player.bot"), version })
    : (title ?? t("player.byHand"));
  return { name: name || t("player.deleted"), role, house: false };
}

export function contenderOf({ user, house, bot, points, points_change, fault }: Schemas["Player"]): Contender {
  const who = identity(user?.username, house, bot?.title, bot?.version);
  return { ...who, userId: user?.id, avatar: user?.avatar, points, change: points_change, fault };
}

export function recordedContender({ name, bot, version, fault }: Schemas["RecordedPlayer"]): Contender {
  return { ...identity(name, /^house:(.+)/.exec(name)?.[1], bot, version), fault };
}

/** The seat that came first alone; none in a draw. */
export function winnerOf({ places }: Schemas["Result"]): number | undefined {
  return places.indexOf(1) === places.lastIndexOf(1) ? places.indexOf(1) : undefined;
}

/** Seats from first place to last. */
export const seatsByPlace = ({ places }: Schemas["Result"]): number[] =>
  [...places.keys()].sort((one, other) => (places[one] ?? 0) - (places[other] ?? 0));

/** How a match of one seat came out, since nobody wins it. */
export const soloVerdict = (result: Schemas["Result"], game?: GameClient) =>
  game?.describeResult?.(result) ?? say("score", { score: result.scores[0] });

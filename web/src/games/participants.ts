/** Names and describes the players of a match. */
import { computed } from "vue";
import type { Schemas } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import { en } from "@/shared/i18n/en";
import type { LiveMatch } from "@/shared/live/match";
import { titleFor } from "@/shared/ownTitles";
import { gameHouseName } from "./cards";

/** A seat's occupant, ready to show. It is made from one of the server's players or from a record file's. */
export interface Participant {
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

export const houseName = (name: string) => (isKey(en.house, name) ? t(`house.${name}`) : (gameHouseName(name) ?? name));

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

export function participantOf(player: Schemas["Player"]): Participant {
  const { user, house, bot, remote, points, points_change, fault } = player;
  const who = identity(user?.username, house, remote ? t("player.remote") : bot && titleFor(user, bot), bot?.version);
  return { ...who, userId: user?.id, avatar: user?.avatar, points, change: points_change, fault };
}

export function recordedParticipant({ name, bot, remote, version, fault }: Schemas["RecordedPlayer"]): Participant {
  return { ...identity(name, /^house:(.+)/.exec(name)?.[1], remote ? t("player.remote") : bot, version), fault };
}

/** A live match's participants. The list stays the same from frame to frame, so that it is not rendered for each. */
export function useParticipants(match: () => LiveMatch | undefined) {
  const players = computed(() => match()?.players);
  return computed(() => players.value?.map(participantOf) ?? []);
}

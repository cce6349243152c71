/** Shows users their own bots' titles as typed. Matches, rooms and tables give everyone the masked ones. */
import { shallowRef, watch } from "vue";
import { api, unwrap } from "@/shared/api/client";
import type { Schemas } from "@/shared/api/types";
import { userId } from "@/shared/session";

type OwnBot = Pick<Schemas["BotSummary"], "id" | "title" | "description">;
interface ShownBot {
  id?: number | null;
  title: string | null;
}

const ownBots = shallowRef<OwnBot[]>([]);
/** The masked bots for which the list has been fetched. Most users have none, and never fetch it. */
const asked = shallowRef(new Set<string>());

/** Have the titles fetched again when they are next shown, as one may have changed. */
export function refreshOwnTitles() {
  if (asked.value.size) asked.value = new Set();
}

watch(
  userId,
  () => {
    ownBots.value = [];
    refreshOwnTitles();
  },
  { flush: "sync" },
);

async function fetchOwnBots() {
  const owner = userId.value;
  // After a failure, the masked titles stay.
  const bots = await unwrap(api.GET("/api/v1/bots")).catch(() => undefined);
  if (bots && owner === userId.value) ownBots.value = bots;
}

const isMasked = (text: string | null) => text === null || text.includes("*");

function botsOf(owner: { id: number } | null | undefined, bot: ShownBot): OwnBot[] {
  if (!owner || owner.id !== userId.value) return [];
  const key = `${bot.id} ${bot.title}`;
  if (!asked.value.has(key)) {
    asked.value.add(key);
    void fetchOwnBots();
  }
  return ownBots.value.filter(({ id }) => !bot.id || id === bot.id);
}

function couldBeMaskOf(masked: string, typed: string) {
  const [shown, original] = [Array.from(masked), Array.from(typed)];
  return shown.length === original.length && shown.every((each, index) => each === "*" || each === original[index]);
}

/** Return a bot's title for this user. Of their own bot that was renamed since, a masked title gives way to the new one. */
export function titleFor(owner: { id: number } | null | undefined, bot: ShownBot): string | null {
  const { id, title } = bot;
  if (!isMasked(title)) return title;
  // One star alone may have been typed, as in "A* search".
  const hidden = title === null || title.includes("**");
  const [only, another] = botsOf(owner, bot).filter((own) => (id && hidden) || couldBeMaskOf(title ?? "", own.title));
  return only && !another ? only.title : title;
}

/** Return a league entry's description for this user. */
export function descriptionFor({ user, bot_id, title, description }: Schemas["Entry"]): string | null {
  return isMasked(description) ? (botsOf(user, { id: bot_id, title })[0]?.description ?? description) : description;
}

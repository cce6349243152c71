/** The play that would be cut short if a login of the user's ended now. */
import { api, reply } from "@/api/client";
import { playsByHand } from "@/play/sitting";
import { runningId, table } from "@/play/table";
import { userId } from "./session";

export type Activity = "rated" | "unrated" | "queued";

/** Short, since logging out must work without the server. */
const PATIENCE_MS = 3000;

function activityInThisTab(): Activity | undefined {
  if (runningId.value && table.sitting && playsByHand(table.sitting)) return table.sitting.rated ? "rated" : "unrated";
  return table.queue && "queued";
}

async function activityAnywhere(): Promise<Activity | undefined> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const { match, queued } = await reply(api.GET("/api/v1/me/activity", { signal }));
  if (!match) return queued ? "queued" : undefined;
  const params = { path: { match_id: match.id } };
  const summary = await reply(api.GET("/api/v1/matches/{match_id}", { params, signal })).catch(() => undefined);
  // A bot plays on without its author.
  if (summary && !summary.players.some(({ user, bot }) => user?.id === userId.value && !bot)) return undefined;
  return match.rated ? "rated" : "unrated";
}

export const currentActivity = async () => activityInThisTab() ?? (await activityAnywhere().catch(() => undefined));

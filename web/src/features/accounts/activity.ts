/** Finds the match or queue entry that would be lost if one of the user's logins ended now. */
import { api, unwrap } from "@/shared/api/client";
import { playsByHand } from "@/shared/live/match";
import { playState, runningMatchId } from "@/shared/live/play";
import { userId } from "@/shared/session";

export type Activity = "rated" | "unrated" | "queued";

/** The time limit is short, since logging out must work without the server. */
const TIMEOUT_MS = 3000;

function activityInThisTab(): Activity | undefined {
  if (runningMatchId.value && playState.match && playsByHand(playState.match))
    return playState.match.rated ? "rated" : "unrated";
  return playState.queue && "queued";
}

async function activityAnywhere(): Promise<Activity | undefined> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const { match, queued } = await unwrap(api.GET("/api/v1/me/activity", { signal }));
  if (!match) return queued ? "queued" : undefined;
  const params = { path: { match_id: match.id } };
  const summary = await unwrap(api.GET("/api/v1/matches/{match_id}", { params, signal })).catch(() => undefined);
  // A bot plays on without its author.
  if (summary && !summary.players.some(({ user, bot }) => user?.id === userId.value && !bot)) return undefined;
  return match.rated ? "rated" : "unrated";
}

export const currentActivity = async () => activityInThisTab() ?? (await activityAnywhere().catch(() => undefined));

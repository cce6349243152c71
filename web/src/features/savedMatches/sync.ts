/** Saves the user's matches on this device: each as it ends, and on connecting those that ended meanwhile. */
import { watch } from "vue";
import { loadGames } from "@/games/catalog";
import { api, unwrap } from "@/shared/api/client";
import type { MatchSummary } from "@/shared/api/types";
import { onConnected } from "@/shared/live/events";
import { playState } from "@/shared/live/play";
import { user, userId } from "@/shared/session";
import { idsWithinLimits, MAX_SAVED_MATCHES } from "./limits";
import { startSyncingNames } from "./names";
import { saveMatch, savedCandidates } from "./store";

async function fetchMissing(matches: MatchSummary[]) {
  const owner = user.value;
  if (!owner) return;
  const saved = await savedCandidates(owner);
  for (const id of idsWithinLimits([...matches, ...saved]).filter(
    (each) => !saved.some((match) => match.id === each),
  )) {
    const replay = await unwrap(api.GET("/api/v1/matches/{match_id}/replay", { params: { path: { match_id: id } } }));
    // The account may have been deleted meanwhile, and its saved matches removed.
    if (user.value?.id !== owner.id) return;
    await saveMatch(user.value, id, replay);
  }
}

async function catchUp() {
  const query = { user_id: userId.value, limit: MAX_SAVED_MATCHES };
  if (!query.user_id) return;
  const pages = await Promise.all(
    (await loadGames()).map(({ name }) =>
      unwrap(api.GET("/api/v1/matches", { params: { query: { ...query, game: name } } })),
    ),
  );
  if (userId.value === query.user_id) await fetchMissing(pages.flatMap((page) => page.items));
}

/** Whether to save a match. False starts at a one-seat game come by the dozen, and would crowd out the rest. */
const worthSaving = ({ result, origin, listed, players }: MatchSummary) =>
  result && origin !== "test" && (listed || players.length > 1);

/** Start saving matches. A failure, such as a full disk, must not disturb play, and the next connection tries again. */
export function startSavingMatches() {
  startSyncingNames();
  onConnected(() => catchUp().catch(console.warn));
  watch(
    () => playState.match?.summary,
    (ended) => ended && worthSaving(ended) && fetchMissing([ended]).catch(console.warn),
  );
}

/** Fills the shelf: each match as it ends, and on connecting those that ended while this device was away. */
import { watch } from "vue";
import { user, userId } from "@/accounts/session";
import { api, reply } from "@/api/client";
import type { MatchSummary } from "@/api/types";
import { loadGames } from "@/games/catalog";
import { table } from "@/play/table";
import { onConnected } from "@/watching/news";
import { allowedIds, KEPT_MATCHES } from "./allowance";
import { followNames } from "./names";
import { keep, keptCandidates } from "./shelf";

async function fetchMissing(matches: MatchSummary[]) {
  const owner = user.value;
  if (!owner) return;
  const kept = await keptCandidates(owner);
  for (const id of allowedIds([...matches, ...kept]).filter((each) => !kept.some((match) => match.id === each))) {
    const replay = await reply(api.GET("/api/v1/matches/{match_id}/replay", { params: { path: { match_id: id } } }));
    // The account may have been deleted meanwhile, and its shelf cleared.
    if (user.value?.id !== owner.id) return;
    await keep(user.value, id, replay);
  }
}

async function catchUp() {
  const query = { user_id: userId.value, limit: KEPT_MATCHES };
  if (!query.user_id) return;
  const pages = await Promise.all(
    (await loadGames()).map(({ name }) =>
      reply(api.GET("/api/v1/matches", { params: { query: { ...query, game: name } } })),
    ),
  );
  if (userId.value === query.user_id) await fetchMissing(pages.flatMap((page) => page.items));
}

/** False starts at a game with one seat come by the dozen, and would crowd out the rest. */
const worthKeeping = ({ result, origin, listed, players }: MatchSummary) =>
  result && origin !== "test" && (listed || players.length > 1);

/** A failure, such as a full disk, must not disturb play, and the next connection tries again. */
export function startKeeping() {
  followNames();
  onConnected(() => catchUp().catch(console.warn));
  watch(
    () => table.sitting?.summary,
    (ended) => ended && worthKeeping(ended) && fetchMissing([ended]).catch(console.warn),
  );
}

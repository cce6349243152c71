/** Fills the shelf: each match as it ends, and on connecting those that ended while this device was away. */
import { ref, watch } from "vue";
import { user, userId } from "@/accounts/session";
import { api, reply } from "@/api/client";
import { table } from "@/play/table";
import { onConnected } from "@/watching/news";
import { keep, KEPT_MATCHES, keptIds } from "./shelf";

/** Rises with each match that is stored. */
export const arrivals = ref(0);

async function fetchMissing(ids: number[]) {
  const owner = user.value;
  if (!owner) return;
  const kept = await keptIds(owner);
  const newest = [...new Set([...ids, ...kept])].sort((one, other) => other - one).slice(0, KEPT_MATCHES);
  for (const id of newest.filter((each) => !kept.includes(each))) {
    const replay = await reply(api.GET("/api/v1/matches/{match_id}/replay", { params: { path: { match_id: id } } }));
    // The account may have been deleted meanwhile, and its shelf cleared.
    if (userId.value !== owner.id) return;
    await keep(owner, id, replay);
    arrivals.value++;
  }
}

async function catchUp() {
  const query = { user_id: userId.value, limit: KEPT_MATCHES };
  if (!query.user_id) return;
  const { items } = await reply(api.GET("/api/v1/matches", { params: { query } }));
  if (userId.value === query.user_id) await fetchMissing(items.map((match) => match.id));
}

/** A failure, such as a full disk, must not disturb play, and the next connection tries again. */
export function startKeeping() {
  onConnected(() => catchUp().catch(console.warn));
  watch(
    () => table.sitting?.summary,
    (ended) => ended?.result && ended.origin !== "test" && fetchMissing([ended.id]).catch(console.warn),
  );
}

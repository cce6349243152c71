/** Fetches the top scores, the user's own standing and their latest run. */
import { api, unwrap } from "@/shared/api/client";
import { userId } from "@/shared/session";

const SHOWN = 5;

export type Standings = Awaited<ReturnType<typeof fetchStandings>>;

export async function fetchStandings() {
  const game = "flyer";
  const [top, runs] = await Promise.all([
    unwrap(api.GET("/api/v1/ladder", { params: { query: { game, limit: SHOWN } } })),
    unwrap(api.GET("/api/v1/matches", { params: { query: { game, user_id: userId.value, limit: 1 } } })),
  ]);
  const [latest] = runs.items;
  const listed = top.items.find(({ user }) => user.id === userId.value);
  if (listed || !latest) return { rows: top.items, mine: listed, latest };
  const mine = (await unwrap(api.GET("/api/v1/ladder/me", { params: { query: { game } } }))) ?? undefined;
  return { rows: mine ? [...top.items, mine] : top.items, mine, latest };
}

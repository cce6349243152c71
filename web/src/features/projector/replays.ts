/** The query for a game's replay. */
import { api, unwrap } from "@/shared/api/client";

export const replayQuery = (id?: number) => ({
  queryKey: ["projector-replay", id],
  queryFn: () => unwrap(api.GET("/api/v1/matches/{match_id}/replay", { params: { path: { match_id: Number(id) } } })),
  enabled: id !== undefined,
  staleTime: Infinity,
  gcTime: 60_000,
});

/** Fetches and caches the game's menu of maps and heroes. */
import { queryOptions, useQuery } from "@tanstack/vue-query";
import { api, unwrap } from "@/shared/api/client";
import { FETCHED_ONCE, queryClient } from "@/shared/api/query";
import type { RoyaleMenu } from "../view";

/** The maps and heroes that the server offers. */
const menuQuery = queryOptions({
  queryKey: ["menu", "royale"],
  queryFn: async () => (await unwrap(api.GET("/api/v1/menu", { params: { query: { game: "royale" } } }))) as RoyaleMenu,
  ...FETCHED_ONCE,
});

export const loadMenu = () => queryClient.query(menuQuery);
export const useMenu = () => useQuery(menuQuery).state;

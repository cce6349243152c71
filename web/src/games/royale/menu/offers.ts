import { api, reply } from "@/api/client";
import { useLoad } from "@/api/requests";
import type { RoyaleMenu } from "../view";

let menu: Promise<RoyaleMenu> | undefined;

/** The maps and heroes that the server offers. Only a failure is asked for again. */
export function loadMenu() {
  return (menu ??= reply(api.GET("/api/v1/menu", { params: { query: { game: "royale" } } })).then(
    (offers) => offers as RoyaleMenu,
    (error: unknown) => {
      menu = undefined;
      throw error;
    },
  ));
}

export const useMenu = () => useLoad(loadMenu);

/** Reads and changes a bot's test positions, and keeps other tabs in step. */
import { useQuery } from "@tanstack/vue-query";
import { useEventListener } from "@vueuse/core";
import { watch } from "vue";
import type { Inputs } from "@/games/analysis";
import { api, unwrap } from "@/shared/api/client";
import { problemOf } from "@/shared/api/errors";
import { invalidate } from "@/shared/api/query";
import type { Json, Schemas } from "@/shared/api/types";

const POLL_MS = 1000;
const refresh = () => invalidate(["positions"]);

const tabs = new BroadcastChannel("kob.positions");
tabs.onmessage = refresh;

/** Send a change. One that another tab has already made is no error. */
async function change(request: Promise<unknown>, alreadyDone?: string) {
  try {
    await request;
  } catch (error) {
    if (problemOf(error).code !== alreadyDone) throw error;
  }
  tabs.postMessage(null);
  await refresh();
}

export function keepPosition(bot_id: number, body: Schemas["NewPosition"]) {
  const request = api.POST("/api/v1/bots/{bot_id}/positions", { params: { path: { bot_id } }, body });
  return change(unwrap(request), "position_already_kept");
}

export function setNote(bot_id: number, position_id: number, note: string) {
  const params = { path: { bot_id, position_id } };
  return change(unwrap(api.PATCH("/api/v1/bots/{bot_id}/positions/{position_id}", { params, body: { note } })));
}

export function removePosition(bot_id: number, position_id: number) {
  const params = { path: { bot_id, position_id } };
  return change(
    unwrap(api.DELETE("/api/v1/bots/{bot_id}/positions/{position_id}", { params })),
    "no_such_kept_position",
  );
}

/** A bot's test positions. They are polled while a check is under way, and fetched again for each new version. */
export function useKeptPositions(bot: () => Schemas["BotSummary"]) {
  const bot_id = bot().id;
  watch(() => bot().version, refresh);
  // For a change on another device.
  useEventListener("focus", refresh);
  return useQuery({
    queryKey: ["positions", bot_id],
    queryFn: () => unwrap(api.GET("/api/v1/bots/{bot_id}/positions", { params: { path: { bot_id } } })),
    refetchInterval: ({ state: { data } }) => !!data?.version && data.items.some(({ check }) => !check) && POLL_MS,
  }).state;
}

/** Return the position that the inputs reach from a record's start, in the form that the server takes. */
export function gamePosition(
  { game, rules, setup }: Schemas["Record"],
  inputs: Inputs,
  seat: number,
): Schemas["GamePosition"] {
  return { game, rules, setup, inputs: inputs.map((step) => [...step]), seat };
}

/** Return a key that is equal for equal positions, whichever match led to them. */
export const boardKey = ({ scene, view, position }: { scene: Json; view: Json; position: { seat: number } }) =>
  JSON.stringify([scene, view, position.seat]);

/** The first frames of the games that have an engine, from which it can play a record with no server. */
import type { Json, Schemas } from "@/shared/api/types";

export interface Start {
  scene: Json;
  view: Json;
}

/** The default export of games/<name>/start.ts. It returns undefined for rules that it does not know. */
export type StartOf = (record: Schemas["Record"]) => Start | undefined;

const starts = import.meta.glob<StartOf>("./*/start.ts", { import: "default" });

export async function loadStart(record: Schemas["Record"]) {
  return (await starts[`./${record.game}/start.ts`]?.())?.(record);
}

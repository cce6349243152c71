import type { components } from "./schema";

export type Schemas = components["schemas"];
export type Problem = Schemas["Problem"];
export type MatchSummary = Schemas["MatchSummary"];

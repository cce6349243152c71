/** Short names for the types generated from the OpenAPI document. */
import type { components } from "./schema";

export type Schemas = components["schemas"];
export type Problem = Schemas["Problem"];
export type MatchSummary = Schemas["MatchSummary"];
export type GameInfo = Schemas["GameInfo"];
/** A game's scene, view or options. Only the game's own folder knows the shape. */
export type Json = Record<string, unknown>;

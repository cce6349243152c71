/** What a game that has an engine adds to its client. docs/engines.md describes the engine's side. */
import type { Component } from "vue";
import type { Json } from "@/shared/api/types";

/** An action as in a record: a number, a point, "resign", or null for none. */
export type Action = number | readonly number[] | "resign" | null;
/** For each step, each seat's action. */
export type Inputs = readonly (readonly Action[])[];
export type Mistake = "inaccuracy" | "mistake" | "blunder";

/** Compare actions or inputs by value. */
export const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** What a move is worth to the seat that plays it. */
export interface Rating {
  action: Action;
  /** The expected score, from 0 to 1. It is an estimate unless there is a proof. */
  chance: number;
  proof: "win" | "loss" | "draw" | null;
  /** The steps that the engine expects, from this move on. A proven line runs to the end of the match. */
  line: Inputs;
}

/** A rating, and how bad the move is beside the best one. */
export type RatedMove = Rating & { mistake: Mistake | null };

/** A label that the analysis puts on the board, at the place of a move. */
export interface MoveMark {
  seat: number;
  action: Action;
  text: string;
  tone: Mistake | "best" | "good";
  proven: boolean;
  /** Whether this move is the next one of the match or line that is shown. */
  played: boolean;
}

/** Props of a game's `Overlay`, which goes in the default slot of its `Board`. */
export interface OverlayProps {
  scene: Json;
  view: Json;
  /** The engine's account of who controls what. Left out while it is switched off. */
  overlay?: Json;
  marks: MoveMark[];
}

export interface GameAnalysis {
  /** Encode a position as the engine reads it. `steps` have been played before it. */
  encode(scene: Json, view: Json, steps: number): number[];
  /** Name a move as it stands inside a sentence, as in "left". */
  nameMove(action: Action): string;
  Overlay: Component<OverlayProps>;
  /** What the overlay shows besides moves, as in "Territory". */
  overlayName(): string;
  /** List items that explain the overlay. */
  Legend: Component<{ overlay?: Json }>;
  /** Say how to move with a keyboard or a mouse, for someone who plays on. */
  keys(): string;
  /** A sentence that says what a verdict assumes, for a game in which both sides move at once. */
  assumption?(): string;
}

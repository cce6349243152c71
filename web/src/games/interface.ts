import type { Component } from "vue";

/** What the server sends of a game. Only the game's own folder knows the shape. */
export type Json = Record<string, unknown>;

export interface BoardProps {
  scene: Json;
  view: Json;
  step: number;
  /** How long the change to the following step is drawn. Any other change is immediate. */
  glideMs: number;
  /** The viewer's seat. */
  seat?: number | null;
  /** The viewer's action for the open turn. */
  pending?: unknown;
}

/** Controls emit `act` with an action, and exist only while the viewer plays by hand. */
export interface ControlsProps {
  view: Json;
  seat: number;
  pending: unknown;
  /** The element around the board, for touches. */
  surface: HTMLElement | null;
}

/** The default export of games/<name>/index.ts. It draws and reads input, and holds no rules. */
export interface GameClient {
  Board: Component<BoardProps>;
  Controls: Component<ControlsProps>;
  /** A small picture of a seat's pieces. */
  SeatMark: Component<{ seat: number }>;
  HowTo: Component;
  pitch(): string;
  /** The one thing that a newcomer must know before the first turn. */
  tip(): string;
  /** Follows a player's name, as in "hit a wall". */
  describeCause(cause: string): string;
}

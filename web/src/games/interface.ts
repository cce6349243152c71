/** The interface between the site and a game's folder. */
import type { Component } from "vue";
import type { GameInfo, Json, Schemas } from "@/shared/api/types";
import type { LiveMatch } from "@/shared/live/match";
import type { GameAnalysis } from "./analysis";

/** Props of a game's `Board`, which draws live play and replays alike. */
export interface BoardProps {
  scene: Json;
  view: Json;
  step: number;
  /** How long the change to the next step is animated. Any other change is immediate. */
  glideMs: number;
  /** Whether frames arrive over the network as they happen, and so unevenly. */
  live?: boolean;
  /** The players' names, by seat. */
  names?: string[];
  /** The viewer's seat. */
  seat?: number | null;
  /** The viewer's action for the open turn. */
  pending?: unknown;
  /** Whether the viewer plays by hand and may act now. */
  acting?: boolean;
}

/** Props of a game's `Controls`, which emit `act` with an action and exist only while the viewer plays by hand. */
export interface ControlsProps {
  view: Json;
  seat: number;
  pending: unknown;
  /** The element around the board, for touches. */
  surface: HTMLElement | null;
}

/** Props of a game's `Stage`. Its default slot holds the ways to play again, and its `chat` slot the chat button. */
export interface StageProps {
  /** The user's match. It has a scene, a view and a seat. */
  match: LiveMatch;

  /** The label of the button that dismisses the result. */
  back?: string;
}

/** Props of a game's `Lobby`. Its `rooms` slot holds the ways to join an existing room. */
export interface LobbyProps {
  info: GameInfo;
  /** Create a room of this game and go to its page. With `ready`, the user is also marked ready there. */
  openRoom(settings: Omit<Schemas["NewRoom"], "game">, options?: { ready: boolean }): Promise<void>;
}

/** The default export of games/<name>/index.ts. It draws and reads input, and holds no rules. */
export interface GameClient {
  Board: Component<BoardProps>;
  /** The on-screen controls. Left out if the board itself emits `act`, or if the game has `Solo` or `Stage`. */
  Controls?: Component<ControlsProps>;
  /** The screens of a one-seat game, for a logged-in user. They run matches through `shared/live/play.ts`. */
  Solo?: Component<{ info: GameInfo }>;
  /** Replaces the standard lobby, for a logged-in user who is in no match. */
  Lobby?: Component<LobbyProps>;
  /** An extra panel in a room between matches, below the chat. */
  RoomAside?: Component;
  /** Replaces the standard layout of a match, result included, for someone who plays by hand. */
  Stage?: Component<StageProps>;
  /** Whether `Solo` races the run that its address names, as `?ghost=ID`. A replay then offers that. */
  hasGhosts?: boolean;
  /** Chooses a room's options, with v-model. They start as `{}`, which means the game's defaults. */
  RoomOptions?: Component<{ modelValue: Json; disabled?: boolean }>;
  /** Chooses among the game's characters, with v-model. */
  CharacterPicker?: Component<{ modelValue: string }>;
  /** A square picture of a character, which fills its box. */
  Portrait?: Component<{ character: string }>;
  nameCharacter?(character: string): string;
  /** The board's width over its height. */
  aspect: number;
  /** How long a replay shows each step. Without it, a replay runs at the game's own pace. */
  replayStepMs?: number;
  /** A small picture of a seat's pieces. */
  SeatMark: Component<{ seat: number }>;
  HowTo: Component;
  /** A sentence that introduces the game to a visitor. */
  pitch(): string;
  /** The one thing that a newcomer must know before the first turn. */
  tip(): string;
  /** Describe why a player lost. The text follows their name, as in "hit a wall". */
  describeCause(cause: string): string;
  /** Describe the result of a one-seat game that has no score, as in "The left army won". */
  describeResult?(result: Schemas["Result"]): string;
  /** Present if the game has an engine, which analyses its finished matches. */
  analysis?: GameAnalysis;
}

/** The default export of games/<name>/card.ts: the little that every page loads of every game. */
export interface GameCard {
  title(): string;
  /** Translate the name of one of this game's house bots, or return undefined for any other name. */
  nameHouse?(name: string): string | undefined;
  /** A square picture of the game, which fills its box. */
  Emblem: Component;
}

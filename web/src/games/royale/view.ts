/**
 * The constants of games/royale, and the types of the scene and views that it sends.
 * Lengths are in the rules' units, times in ticks, and angles in half degrees.
 */

export const COLUMNS = 50;
export const ROWS = 40;
export const TILE = 300;
/** Half the side of a hero's collision box. */
export const BODY = 100;
export const BORDER = 3;
/** A whole turn, clockwise from the right. */
export const TURN = 720;
export const TICK_MS = 50;
export const AMMO = 3;
export const RELOAD_TICKS = 30;
export const LEAP_TICKS = 20;
export const DASH_TICKS = 6;
export const TICKS_PER_RING = 400;
export const CRATE_HP = 4000;
export const PET_HP = 4400;
export const [FLOOR, BUSH, WALL, CRATE, OUTSIDE] = [".", "*", "#", "o", " "] as const;
export const HEROES = ["scatter", "tamer", "bruiser", "dasher"] as const;
export const EMOTES = ["neutral", "happy", "good_game", "angry", "sad", "relieved", "thanks"] as const;

export type HeroName = (typeof HEROES)[number];
export type Cause = "shot" | "pet" | "poison" | "resigned";
export type EventKind = "hurt" | "heal" | "crate" | "cube" | "cast" | "land" | "bite" | "out";

export interface Volley {
  pellets: number;
  apart: number;
  reach: number;
  speed: number;
  breaks_walls: boolean;
}

export interface HeroStats {
  name: HeroName;
  hp: number;
  damage: number;
  volley: Volley;
  volleys: number;
  between: number;
  cooldown: number;
  super_cost: number;
  super_reach: number;
}

export type RoyaleMenu = { map: Record<string, string[]>; heroes: Record<HeroName, HeroStats>; trophies: number[] };

export type RoyaleScene = {
  map: string;
  /** Rows of tiles, as the match began. */
  tiles: string[];
  characters: HeroName[];
  heroes: Record<HeroName, HeroStats>;
  /** The scatter's super. */
  storm: Volley;
  trophies: number[];
};

export type HeroRow = [
  seat: number,
  x: number,
  y: number,
  facing: number,
  hp: number,
  maxHp: number,
  cubes: number,
  pose: number,
  rushed: number,
  emote: number,
];
export type PetRow = [seat: number, x: number, y: number, hp: number, hidden: number];
export type ShotRow = [id: number, seat: number, x: number, y: number, angle: number, storm: number];
export type EventRow = [kind: EventKind, x: number, y: number, amount: number, seat: number | null];
export type FeedRow = [seat: number, cause: Cause, by: number | null];

export interface You {
  ammo: number;
  reloading: number;
  cooldown: number;
  charge: number;
  move: [number, number];
  /** The number of the latest input that the server played, and on which tick. */
  heard: [n: number, tick: number];
}

export type RoyaleView = {
  /** How many rings of tiles are poisoned, from the outermost. */
  poison: number;
  heroes: HeroRow[];
  pets: PetRow[];
  shots: ShotRow[];
  cubes: [x: number, y: number][];
  cracked: [tile: number, hp: number][];
  /** The walls and crates that are gone. */
  cleared: number[];
  events: EventRow[];
  feed: FeedRow[];
  /** Each seat's final place, or 0 for a seat that is still in. */
  places: number[];
  /** The viewer's private state. Only a living player gets it. */
  you?: You;
};

const [WALKING, HIDDEN, ATTACKING] = [1, 2, 4];

export function readHero([seat, x, y, facing, hp, maxHp, cubes, pose, rushed, emote]: HeroRow) {
  return {
    seat,
    x,
    y,
    facing,
    hp,
    maxHp,
    cubes,
    walking: (pose & WALKING) > 0,
    hidden: (pose & HIDDEN) > 0,
    attacking: (pose & ATTACKING) > 0,
    /** Ticks into a leap or a dash, or 0. */
    rushed,
    /** An index into `EMOTES`, or -1 for none. */
    emote,
  };
}

export type Hero = ReturnType<typeof readHero>;

/** Returns a seat's hero, or undefined if it is out or hidden from the viewer. */
export function heroOf(view: RoyaleView, seat: number | null | undefined) {
  const row = view.heroes.find((hero) => hero[0] === seat);
  return row && readHero(row);
}

export const survivors = (view: RoyaleView) => view.places.filter((place) => !place).length;
export const tileAt = (x: number, y: number) => Math.floor(y / TILE) * COLUMNS + Math.floor(x / TILE);
export const radians = (angle: number) => (angle * 2 * Math.PI) / TURN;
export const angleOf = (dx: number, dy: number) =>
  (Math.round((Math.atan2(dy, dx) * TURN) / (2 * Math.PI)) + TURN) % TURN;

/** Where the player's own screen predicts its hero. */
export interface PredictedHero {
  x: number;
  y: number;
  facing: number;
  walking: boolean;
}

export interface Aim {
  kind: "attack" | "super";
  angle: number;
}

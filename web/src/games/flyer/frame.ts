/** The data that the renderer draws, interpolated between ticks. */
import { crashed, FLAP, type Flight, type Gaps } from "./physics";

/** How long the feathers of a crash stay on the screen. */
export const FEATHER_TICKS = 26;

/** A bird at any moment, between ticks too. */
export interface Pose {
  tick: number;
  y: number;
  v: number;
  crashed: boolean;
}

/** All that one frame shows. */
export interface Frame {
  gaps: Gaps;
  /** From 0 to 1, which is the default. */
  gateOpacity?: number;
  bird: Pose;
  ghost?: Pose;
  /** Ticks since the crash. */
  sinceCrash?: number;
  /** The clock that drives the hovering animation. Set only before take-off. */
  hoverMs?: number;
}

export function poseBetween(from: Flight, to: Flight, fraction: number): Pose {
  const mix = (name: "tick" | "y" | "v") => from[name] + (to[name] - from[name]) * fraction;
  return { tick: mix("tick"), y: mix("y"), v: to.v === FLAP ? FLAP : mix("v"), crashed: crashed(from) };
}

/** Returns the bird's tilt at a velocity, in degrees clockwise. */
export const tiltOf = (v: number) => Math.min(90, (9 * v) / 4);

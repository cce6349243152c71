/** Buffers the server's frames, so that the renderer can interpolate between them. */
import { readHero, type Hero, type RoyaleView } from "../view";

/** How many steps playback runs behind the newest frame. Live frames arrive unevenly. */
const LAG = { live: 2, replay: 1 };
/** The longest gap in steps that is animated. A longer one is a seek or a stall, and playback jumps. */
const MAX_GAP = 8;
/** How much faster the clock runs for each step that it is late. */
const CATCH_UP = 0.12;

export interface Frame {
  step: number;
  view: RoyaleView;
  /** The visible heroes, indexed by seat. */
  heroes: (Hero | undefined)[];
  cracked: Map<number, number>;
}

function frameOf(step: number, view: RoyaleView): Frame {
  const heroes: Frame["heroes"] = [];
  for (const row of view.heroes) heroes[row[0]] = readHero(row);
  return { step, view, heroes, cracked: new Map(view.cracked) };
}

/** The frames that are yet to be shown, and a clock that runs smoothly through them and rests on the newest. */
export class Timeline {
  /** The playback time, in steps with a fraction. */
  at: number;
  /** The frame that the clock last passed. */
  before: Frame;
  private ahead: Frame[] = [];

  constructor(step: number, view: RoyaleView) {
    this.at = step;
    this.before = frameOf(step, view);
  }

  get after() {
    return this.ahead[0] ?? this.before;
  }

  get newest() {
    return this.ahead.at(-1) ?? this.before;
  }

  /** How far the clock is from `before` to `after`. */
  get fraction() {
    return (this.at - this.before.step) / (this.after.step - this.before.step || 1);
  }

  /** Adds a frame. Returns false if playback jumps to it. */
  add(step: number, view: RoyaleView) {
    const gap = step - this.newest.step;
    const follows = gap >= 0 && gap <= MAX_GAP && step - this.at <= 2 * MAX_GAP;
    if (gap === 0) this.ahead.pop();
    if (follows && step > this.before.step) this.ahead.push(frameOf(step, view));
    else [this.before, this.ahead, this.at] = [frameOf(step, view), [], step];
    return follows;
  }

  /** Advances the clock, and calls `onFrame` with each frame that it comes to. */
  advance(steps: number, live: boolean, onFrame: (frame: Frame, previous: Frame) => void) {
    const late = this.newest.step - this.at - (live ? LAG.live : LAG.replay);
    this.at = Math.min(this.newest.step, this.at + steps * (1 + late * CATCH_UP));
    while (this.ahead.length && this.after.step <= this.at) {
      const previous = this.before;
      this.before = this.after;
      this.ahead.shift();
      onFrame(this.before, previous);
    }
  }
}

export const between = (from: number, to: number, fraction: number) => from + (to - from) * fraction;

/** Interpolates between two angles in radians, the short way round. */
export function turnBetween(from: number, to: number, fraction: number) {
  return from + Math.atan2(Math.sin(to - from), Math.cos(to - from)) * fraction;
}

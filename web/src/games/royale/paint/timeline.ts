import { readHero, type Hero, type RoyaleView } from "../view";

/** How many steps the picture runs behind the newest frame. Live frames arrive unevenly. */
const LAG = { live: 2, replay: 1 };
/** A longer gap is a seek or a stall, and is not travelled. */
const LONGEST_GAP = 8;
/** How much faster the clock runs for each step that it is late. */
const CATCH_UP = 0.12;

export interface Frame {
  step: number;
  view: RoyaleView;
  /** By seat. */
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
  /** In steps. */
  at: number;
  private frames: Frame[];

  constructor(step: number, view: RoyaleView) {
    this.at = step;
    this.frames = [frameOf(step, view)];
  }

  get before() {
    return this.frames[0]!;
  }

  get after() {
    return this.frames[1] ?? this.before;
  }

  get newest() {
    return this.frames.at(-1)!;
  }

  /** How far the clock is from `before` to `after`. */
  get share() {
    return (this.at - this.before.step) / (this.after.step - this.before.step || 1);
  }

  /** False if the picture jumps to it. */
  add(step: number, view: RoyaleView) {
    const gap = step - this.newest.step;
    const follows = gap >= 0 && gap <= LONGEST_GAP && step - this.at <= 2 * LONGEST_GAP;
    if (!follows) [this.frames, this.at] = [[], step];
    else if (gap === 0) this.frames.pop();
    this.frames.push(frameOf(step, view));
    return follows;
  }

  /** `reach` hears of each frame as the clock comes to it. */
  advance(steps: number, live: boolean, reach: (frame: Frame, previous: Frame) => void) {
    const late = this.newest.step - this.at - (live ? LAG.live : LAG.replay);
    this.at = Math.min(this.newest.step, this.at + steps * (1 + late * CATCH_UP));
    while (this.frames.length > 1 && this.after.step <= this.at) {
      const previous = this.frames.shift()!;
      reach(this.before, previous);
    }
  }
}

export const between = (from: number, to: number, share: number) => from + (to - from) * share;

/** The short way round, in radians. */
export function turnBetween(from: number, to: number, share: number) {
  return from + Math.atan2(Math.sin(to - from), Math.cos(to - from)) * share;
}

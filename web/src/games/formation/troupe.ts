import type { FormationView } from "./view";

/** A unit steps only every few ticks, so its figure trails it by about that long and never stands in between. */
const TRAIL_TICKS = 3.5;
const RADIANS_PER_PIXEL = 0.19;
const FULL_PACE = 1.6;
/** Keeps the legs of a figure that hurries to a new formation from blurring. */
const TOP_PACE = 5;
const ARRIVED = 0.3;

export interface Walker {
  x: number;
  y: number;
  gait: number;
  pace: number;
}

/** Where the figures are drawn, on their way to where the units are. */
export class Troupe {
  readonly walkers = new Map<number, Walker>();

  /** Everyone is then drawn in place. */
  reset() {
    this.walkers.clear();
  }

  /** Moves on by a time in ticks, and says whether anyone is still under way. */
  follow(view: FormationView, ticks: number) {
    const share = 1 - Math.exp(-ticks / TRAIL_TICKS);
    let moving = false;
    for (const [id, unit] of view.units.entries()) {
      if (!unit) continue;
      const [x, y] = unit;
      const walker = this.walkers.get(id);
      const gap = walker ? Math.hypot(x - walker.x, y - walker.y) : 0;
      if (!walker || gap < ARRIVED) {
        this.walkers.set(id, { x, y, gait: walker?.gait ?? id, pace: 0 });
        continue;
      }
      walker.x += (x - walker.x) * share;
      walker.y += (y - walker.y) * share;
      walker.gait += Math.min(gap * share, TOP_PACE * ticks) * RADIANS_PER_PIXEL;
      walker.pace = Math.min(1, gap / TRAIL_TICKS / FULL_PACE);
      moving = true;
    }
    return moving;
  }
}

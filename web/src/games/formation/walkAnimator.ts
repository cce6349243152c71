/** Smooths the units' stepwise moves into walking animations. */
import { spaceOut, type Spot } from "./spacing";
import type { FormationScene, FormationView } from "./view";

/** How far a figure trails its unit. A unit steps about this often, so the figure never stops between steps. */
const TRAIL_TICKS = 3.5;
const RADIANS_PER_PIXEL = 0.19;
const FULL_PACE = 1.6;
/** The speed limit of the leg animation, so that a figure hurrying to a new formation does not blur. */
const MAX_PACE = 5;
const ARRIVAL_DISTANCE = 0.3;

export interface Walker {
  x: number;
  y: number;
  gait: number;
  pace: number;
}

/** Tracks where each figure is drawn, and eases it towards its spot at or beside its unit. */
export class WalkAnimator {
  readonly walkers = new Map<number, Walker>();
  private spots = new Map<number, Spot>();
  private view?: FormationView;

  /** Forgets the drawn positions, so that every figure next appears at its spot. */
  reset() {
    this.walkers.clear();
    this.spots.clear();
    this.view = undefined;
  }

  /** Advances the animation by a time in ticks. Returns whether any figure is still moving. */
  advance(scene: FormationScene, view: FormationView, ticks: number) {
    if (view !== this.view) [this.view, this.spots] = [view, spaceOut(scene, view, this.spots)];
    const fraction = 1 - Math.exp(-ticks / TRAIL_TICKS);
    let moving = false;
    for (const [id, { x, y }] of this.spots) {
      const walker = this.walkers.get(id);
      const gap = walker ? Math.hypot(x - walker.x, y - walker.y) : 0;
      if (!walker || gap < ARRIVAL_DISTANCE) {
        this.walkers.set(id, { x, y, gait: walker?.gait ?? id, pace: 0 });
        continue;
      }
      walker.x += (x - walker.x) * fraction;
      walker.y += (y - walker.y) * fraction;
      walker.gait += Math.min(gap * fraction, MAX_PACE * ticks) * RADIANS_PER_PIXEL;
      walker.pace = Math.min(1, gap / TRAIL_TICKS / FULL_PACE);
      moving = true;
    }
    return moving;
  }
}

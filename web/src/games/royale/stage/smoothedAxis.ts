/** Smooths the drawn position of the player's hero, to hide prediction errors. */

const JUMP_THRESHOLD = 1500;
/** The top speed in units a millisecond, a little more than a walk. A wide gap adds to it. */
const MAX_SPEED = 0.6;
const CLOSES_IN_MS = 200;
/** The overshoot (a quarter of a tile) that is left for the next walk to take up, since a step back would be felt. */
const OVERSHOOT_KEPT = 75;

/** One coordinate of the hero as it is drawn. It moves towards the predicted one, and so hides corrections. */
export class SmoothedAxis {
  private heading = 0;

  constructor(public at: number) {}

  /** Moves towards `goal` while walking. `stride` is the prediction's last move along this axis. */
  approach(goal: number, stride: number, standing: boolean, passedMs: number, leftMs: number) {
    if (stride || !standing) this.heading = Math.sign(stride);
    let gap = goal - this.at;
    if (Math.abs(gap) > JUMP_THRESHOLD) return void (this.at = goal);
    if (gap * this.heading < 0) gap = stride ? 0 : Math.sign(gap) * Math.max(0, Math.abs(gap) - OVERSHOOT_KEPT);
    const onTime = (Math.abs(gap) * passedMs) / (passedMs + leftMs || 1);
    this.at += Math.sign(gap) * Math.min(onTime, passedMs * (MAX_SPEED + Math.abs(gap) / CLOSES_IN_MS));
  }

  /** Moves towards `goal` during a leap or a dash, which may go any way at any speed. */
  follow(goal: number, passedMs: number, leftMs: number) {
    this.heading = 0;
    this.at += ((goal - this.at) * passedMs) / (passedMs + leftMs || 1);
  }
}

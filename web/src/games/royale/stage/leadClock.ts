/** The client's tick clock, which runs ahead of the server's frames. */
import { TICK_MS } from "../view";

const FRAMES_REMEMBERED = 20;
/** The longest lead, in ticks like the limits that follow. The server refuses an input that is 40 ahead. */
const MAX_LEAD = 20;
const MAX_TICKS_WITHOUT_FRAME = 10;
const MAX_EXTRA_LEAD = 6;
const EXTRA_LEAD_DECAY_PER_FRAME = 0.005;
const JUMP_THRESHOLD = 2;
/** The share by which the clock may run fast or slow. */
const SLEW = 0.2;

/** Counts ticks a round trip ahead of the frames, so that an input for its next tick reaches the server in time. */
export class LeadClock {
  /** The time in ticks, with a fraction: 7.5 is halfway through tick 8. */
  time = 0;
  /** When tick 0 ended, according to each of the latest frames. */
  private origins: number[] = [];
  private step = 0;
  private extraLead = 0;
  private readAt = 0;

  constructor(private readonly roundTripMs: () => number) {}

  /** Records that the frame of `step` has come, and when the next is due. */
  onFrame(step: number, nextDueAt: number) {
    this.origins = [...this.origins.slice(1 - FRAMES_REMEMBERED), nextDueAt - (step + 1) * TICK_MS];
    this.step = step;
    this.time = Math.max(this.time, step);
    this.extraLead = Math.max(0, this.extraLead - EXTRA_LEAD_DECAY_PER_FRAME);
  }

  /** Stops the clock until the next frame. */
  halt() {
    this.origins = [];
  }

  /** Lengthens the lead, after an input reached the server late. */
  wasLate() {
    this.extraLead = Math.min(MAX_EXTRA_LEAD, this.extraLead + 1);
  }

  /**
   * Advances the clock, and returns whether ticks are being played.
   * While `mayJump`, nothing shows the clock, so it may be set either way at once.
   */
  advance(now: number, mayJump: boolean): boolean {
    const passed = (now - this.readAt) / TICK_MS;
    this.readAt = now;
    if (!this.origins.length) return false;
    const lead = Math.min(MAX_LEAD, this.roundTripMs() / TICK_MS + this.extraLead);
    // The quickest frame tells the time best.
    const due = (now - Math.min(...this.origins)) / TICK_MS + lead;
    const behind = due - this.time - passed;
    const slewed = this.time + passed + Math.max(-SLEW * passed, Math.min(SLEW * passed, behind));
    const wanted = Math.min(
      mayJump || behind > JUMP_THRESHOLD ? due : slewed,
      this.step + lead + MAX_TICKS_WITHOUT_FRAME,
    );
    const countingDown = due < this.step - 1;
    if (!countingDown) this.time = Math.max(mayJump ? this.step : this.time, wanted);
    return !countingDown;
  }
}

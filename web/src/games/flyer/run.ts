import { shallowReactive } from "vue";
import type { MatchSummary } from "@/api/types";
import type { Ghost } from "./ghost";
import { advance, REPORT_TICKS, TAKE_OFF, type Cause, type Flight, type Gaps } from "./physics";

/** The first gate is seconds away, so a run may take off before its course has come, and fly this far. */
const BLIND_TICKS = 40;

/** One flight in this browser, and what the server has made of it. */
export class Run {
  flight: Flight = TAKE_OFF;
  /** For step 1 and on. */
  readonly reports: string[] = [];
  /** The server's match, once there is one. */
  course?: { match: number; gaps: Gaps };
  /** Null if the server will give none. */
  verdict?: MatchSummary | null;
  private keys = "";

  private constructor(readonly ghost?: Ghost) {}

  static against(ghost?: Ghost) {
    return shallowReactive(new Run(ghost)) as Run;
  }

  get started() {
    return this.flight.tick > 0;
  }

  get gaps() {
    return this.course?.gaps ?? this.ghost?.gaps ?? [];
  }

  get stalled() {
    return !this.course && !this.flight.cause && this.flight.tick >= BLIND_TICKS;
  }

  peek(held: boolean) {
    return advance(this.flight, held, this.gaps);
  }

  tick(held: boolean) {
    const [before, after] = [this.flight, this.peek(held)];
    if (!before.cause) {
      this.keys += held ? "1" : "0";
      if (after.cause || this.keys.length === REPORT_TICKS) this.report();
    }
    this.flight = after;
  }

  /** The last report is a short one, which tells the server that no more will come. */
  end(cause: Cause) {
    if (this.flight.cause) return;
    this.report();
    this.flight = { ...this.flight, cause };
  }

  private report() {
    this.reports.push(this.keys);
    this.keys = "";
  }
}

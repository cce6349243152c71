/** The state of a single run, and its conversion to and from the saved form. */
import { shallowReactive } from "vue";
import type { MatchSummary } from "@/shared/api/types";
import type { SavedRun } from "@/shared/live/storage";
import type { Ghost } from "./ghost";
import { advance, REPORT_TICKS, TAKE_OFF, type Cause, type Flight, type Gaps } from "./physics";

/** How far a run may fly before its course has come from the server. The first gate is seconds away. */
const MAX_TICKS_WITHOUT_COURSE = 40;

/** One attempt at the course in this browser: its flight, its input reports and the server's verdict. */
export class Run {
  flight: Flight = TAKE_OFF;
  /** The input reports, each the keys of up to ten ticks. The first is for step 1. */
  readonly reports: string[] = [];
  /** The server's match, once there is one. */
  course?: { match: number; gaps: Gaps };
  /** The server's result. Undefined until it comes, and null if the server will give none. */
  verdict?: MatchSummary | null;
  paused = false;
  /** The keys of the ticks since the last report: "1" for held, "0" for not. */
  keys = "";

  /** `ghostMatchId` is separate, because a restored run knows that id before its ghost has loaded. */
  private constructor(
    public ghost?: Ghost,
    readonly ghostMatchId = ghost?.match,
  ) {}

  static against(ghost?: Ghost) {
    return shallowReactive(new Run(ghost)) as Run;
  }

  /** Rebuilds a saved run by replaying its keys. Unless it had ended, it is then paused. */
  static restored({ match, keys, ended, ghost }: SavedRun, gaps: Gaps) {
    const run = new Run(undefined, ghost);
    run.course = { match, gaps };
    for (const key of keys) run.tick(key === "1");
    if (ended) run.end("resigned");
    run.paused = true;
    return shallowReactive(run) as Run;
  }

  saved(match: number): SavedRun {
    return { match, keys: this.reports.join("") + this.keys, ended: !!this.flight.cause, ghost: this.ghostMatchId };
  }

  get started() {
    return this.flight.tick > 0;
  }

  get gaps() {
    return this.course?.gaps ?? this.ghost?.gaps ?? [];
  }

  get stalled() {
    return !this.course && !this.flight.cause && this.flight.tick >= MAX_TICKS_WITHOUT_COURSE;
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

  /** Ends the run with a short report, which tells the server that no more will come. */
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

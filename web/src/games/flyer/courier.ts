/**
 * Opens a server match for each run and uploads the run's input reports to it.
 * The state is module-level and outlives the page, so that the last run is still uploaded.
 */
import { effectScope, shallowRef, watch } from "vue";
import type { LiveMatch } from "@/shared/live/match";
import { actAt, playState, resign, runningMatchId, sendFallback, startSolo, stopMatch } from "@/shared/live/play";
import { unfinishedRun } from "@/shared/live/storage";
import { fetchGhost } from "./ghost";
import type { Gaps } from "./physics";
import { Run } from "./run";

const GAME = "flyer";
const ROUND_MS = 100;
/** How long a match that was opened in advance may hold the user's seat before the run starts. */
const SPARE_MS = 15_000;
const RETRY_MS = 1000;
const RESEND_MS = 3000;
/** Upload limits. These three keep a backlog of reports within the server's limits. */
const MOST_AHEAD = 35;
const REPORTS_PER_MS = 0.03;
const MOST_AT_ONCE = 60;

/** The runs that await a verdict, oldest first, since a user has one match at a time. */
let runs: Run[] = [];
/** The runs for which a match has been requested. A run that has not started gets no second request. */
const served = new WeakSet<Run>();
let asking = false;
let retryAt = 0;
let sent = 0;
/** The tick up to which the server has the keys of a paused run. */
let fallbackTick = 0;
let savedState = "";
let allowance = { left: MOST_AT_ONCE, at: 0 };
let heard: { match?: LiveMatch; at: number } = { at: 0 };
let seatedAt = 0;
let vacatedAt = -Infinity;
let rounds: ReturnType<typeof setInterval> | undefined;

/** A run from a page that was left or reloaded, until the next page takes it over. */
export const resumable = shallowRef<Run>();

// Sync on each change without delay, because the next message may replace a verdict.
effectScope(true).run(() => watch(() => playState.match, deliver, { flush: "sync" }));

/** Queues a run, so that it gets a match and its reports are uploaded. */
export function enlist(run: Run) {
  runs.push(run);
  rounds ??= setInterval(deliver, ROUND_MS);
  deliver();
}

/** Ends a run where it is. Its reports so far are still uploaded, so its score counts. */
export function withdraw(run: Run) {
  run.end("resigned");
  deliver();
}

/** Collects verdicts, saves the current run, and then requests a match or uploads reports as needed. */
export function deliver() {
  const { match } = playState;
  const now = performance.now();
  if (match !== heard.match) {
    // A new scene comes with a whole match, after which the server may lack all that it had not judged.
    if (match?.scene !== heard.match?.scene) sent = fallbackTick = 0;
    heard = { match, at: now };
  }
  for (const run of runs) if (run.course) review(run, run.course.match, now);
  // A run that ended before it had a course cannot have scored.
  for (const run of runs) if (run.flight.cause && !run.course) run.verdict = null;
  runs = runs.filter((run) => run.verdict === undefined);

  if (match?.game === GAME && runningMatchId.value && !runs[0]?.course) restore(match);

  const [run] = runs;
  if (run?.course && run.started) save(run, run.course.match);
  if (playState.connection === "open") {
    if (!runningMatchId.value) ask(run, now);
    else if (match?.game === GAME && run?.course) send(run, match, now);
    else if (match?.game === GAME && (run || asking)) claim(run, match, now);
  }
  if (!run) {
    clearInterval(rounds);
    rounds = undefined;
  }
}

/** Records a run's verdict once its match is over, or releases the match of a run that did not start in time. */
function review(run: Run, matchId: number, now: number) {
  const match = playState.match?.id === matchId ? playState.match : undefined;
  const over = !match || !!match.summary;
  if (!run.started && (over || run.flight.cause || now - seatedAt > SPARE_MS)) {
    run.course = undefined;
    if (!over) vacate();
  } else if (over) {
    run.verdict = match?.summary ?? null;
    // With no summary, another tab may have taken the run over.
    if (match && unfinishedRun.value?.match === matchId) unfinishedRun.value = null;
    if (resumable.value === run) resumable.value = undefined;
    run.end("timeout");
  }
}

/** Saves the run in the browser on each report, pause and ending, since the page may go before the server has them. */
function save(run: Run, match: number) {
  const state = `${match} ${run.reports.length} ${run.paused && run.flight.tick}`;
  if (state !== savedState) unfinishedRun.value = run.saved(match);
  savedState = state;
}

/** Rebuilds the saved run if it belongs to this match, and offers it to the page. */
function restore({ id, scene, step }: LiveMatch) {
  const saved = unfinishedRun.value;
  if (saved?.match !== id) return;
  const run = Run.restored(saved, scene?.gaps as Gaps);
  if (run.reports.length < step) {
    unfinishedRun.value = null;
    return;
  }
  // The run goes on without its ghost, if that cannot be had.
  if (run.raced) fetchGhost(run.raced).then((ghost) => (run.ghost = ghost), console.warn);
  runs.unshift(run);
  asking = false;
  resumable.value = run;
}

function vacate() {
  stopMatch();
  vacatedAt = performance.now();
}

function ask(run: Run | undefined, now: number) {
  if (!run || playState.starting) return;
  // Opening a match costs the user their place in a queue, so then only taking off does it.
  if (run.started ? now < retryAt : served.has(run) || playState.queue) return;
  served.add(run);
  startSolo({ game: GAME, ghost: run.ghost?.match });
  asking = true;
  retryAt = now + RETRY_MS;
}

/**
 * Assigns a match that no run is using to the waiting run, or else ends it.
 * It is either the match that was requested, or one that a closed page left.
 */
function claim(run: Run | undefined, match: LiveMatch, now: number) {
  const gaps = match.scene?.gaps as Gaps;
  const unflown = match.step === 0 && match.pending === null;
  const fits = run?.ghost ? match.origin === "race" && `${gaps}` === `${run.ghost.gaps}` : match.origin !== "race";
  const answered = asking;
  asking = false;
  if (run && answered && unflown && fits) {
    served.add(run);
    run.course = { match: match.id, gaps };
    [seatedAt, sent, fallbackTick, retryAt] = [now, 0, 0, 0];
    send(run, match, now);
  } else if (unflown && (answered || now - vacatedAt > RETRY_MS)) {
    if (run && answered) served.delete(run);
    vacate();
    // Or the site would lead the user back to the page that they have left.
    if (!run) playState.match = undefined;
  } else if (!unflown && now - heard.at > RETRY_MS) {
    // Its last reports have been judged by now.
    if (run) served.delete(run);
    heard.at = now;
    resign();
  }
}

function send({ reports, keys, paused, flight }: Run, { step, turn }: LiveMatch, now: number) {
  if (!turn) return;
  if (now - heard.at > RESEND_MS) [sent, heard.at] = [0, now];
  sent = Math.max(sent, step);
  allowance = { left: Math.min(MOST_AT_ONCE, allowance.left + (now - allowance.at) * REPORTS_PER_MS), at: now };
  const last = Math.min(reports.length, step + MOST_AHEAD);
  while (sent < last && allowance.left >= 1 && actAt(sent + 1, reports[sent])) {
    sent++;
    allowance.left--;
  }
  // A short report would end the run, so these keys are to count only if it never goes on.
  if (paused && keys && fallbackTick !== flight.tick && sendFallback(reports.length + 1, keys))
    fallbackTick = flight.tick;
}

/**
 * Opens a server match for each run as it takes off, and uploads the run's input reports to it.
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
const SYNC_INTERVAL_MS = 100;
const RETRY_MS = 1000;
const RESEND_MS = 3000;
/** Upload limits. These three keep a backlog of reports within the server's limits. */
const MAX_REPORTS_AHEAD = 35;
const REPORTS_PER_MS = 0.03;
const MAX_BURST = 60;

/** The runs that await a verdict, oldest first, since a user has one match at a time. */
let runs: Run[] = [];
let requestPending = false;
let retryAt = 0;
let sent = 0;
/** The tick up to which the server has the keys of a paused run. */
let fallbackTick = 0;
let savedState = "";
let tokenBucket = { left: MAX_BURST, at: 0 };
let lastUpdate: { match?: LiveMatch; at: number } = { at: 0 };
let releasedAt = -Infinity;
let syncTimer: ReturnType<typeof setInterval> | undefined;

/** A run from a page that was left or reloaded, until the next page takes it over. */
export const resumable = shallowRef<Run>();

// Sync on each change without delay, because the next message may replace a verdict.
effectScope(true).run(() => watch(() => playState.match, syncRuns, { flush: "sync" }));

/** Queues a run, so that it gets a match when it takes off and its reports are uploaded. */
export function queueRun(run: Run) {
  runs.push(run);
  syncTimer ??= setInterval(syncRuns, SYNC_INTERVAL_MS);
  syncRuns();
}

/** Ends a run where it is. Its reports so far are still uploaded, so its score counts. */
export function abandonRun(run: Run) {
  run.end("resigned");
  syncRuns();
}

/** Collects verdicts, saves the current run, and then requests a match or uploads reports as needed. */
export function syncRuns() {
  const { match } = playState;
  const now = performance.now();
  if (match !== lastUpdate.match) {
    // A new scene comes with a whole match, after which the server may lack all that it had not judged.
    if (match?.scene !== lastUpdate.match?.scene) sent = fallbackTick = 0;
    lastUpdate = { match, at: now };
  }
  for (const run of runs) if (run.course) updateFromMatch(run, run.course.match);
  // A run that ended before it had a course cannot have scored.
  for (const run of runs) if (run.flight.cause && !run.course) run.verdict = null;
  runs = runs.filter((run) => run.verdict === undefined);

  if (match?.game === GAME && runningMatchId.value && !runs[0]?.course) restore(match);

  const [run] = runs;
  if (run?.course) save(run, run.course.match);
  if (playState.connection === "open") {
    if (!runningMatchId.value) requestMatch(run, now);
    else if (match?.game === GAME && run?.course) sendReports(run, match, now);
    else if (match?.game === GAME && (run || requestPending)) assignMatch(run, match, now);
  }
  if (!run) {
    clearInterval(syncTimer);
    syncTimer = undefined;
  }
}

/** Records a run's verdict once its match is over. */
function updateFromMatch(run: Run, matchId: number) {
  const match = playState.match?.id === matchId ? playState.match : undefined;
  if (match && !match.summary) return;
  run.verdict = match?.summary ?? null;
  // With no summary, another tab may have taken the run over.
  if (match && unfinishedRun.value?.match === matchId) unfinishedRun.value = null;
  if (resumable.value === run) resumable.value = undefined;
  run.end("timeout");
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
  if (run.ghostMatchId) fetchGhost(run.ghostMatchId).then((ghost) => (run.ghost = ghost), console.warn);
  runs.unshift(run);
  requestPending = false;
  resumable.value = run;
}

function requestMatch(run: Run | undefined, now: number) {
  // A match keeps the user out of rooms and the queue, so none is opened before take-off.
  if (!run?.started || playState.starting || now < retryAt) return;
  startSolo({ game: GAME, ghost: run.ghost?.match });
  requestPending = true;
  retryAt = now + RETRY_MS;
}

/**
 * Assigns a match that no run is using to the waiting run, or else ends it.
 * It is either the match that was requested, or one that a closed page left.
 */
function assignMatch(run: Run | undefined, match: LiveMatch, now: number) {
  const gaps = match.scene?.gaps as Gaps;
  const unstarted = match.step === 0 && match.pending === null;
  const fits = run?.ghost ? match.origin === "race" && `${gaps}` === `${run.ghost.gaps}` : match.origin !== "race";
  const answered = requestPending;
  requestPending = false;
  if (run?.started && answered && unstarted && fits) {
    run.course = { match: match.id, gaps };
    sent = fallbackTick = retryAt = 0;
    sendReports(run, match, now);
  } else if (unstarted && (answered || now - releasedAt > RETRY_MS)) {
    stopMatch();
    releasedAt = now;
    // Forget the match, or the site would lead the user back to the page that they have left.
    if (!run) playState.match = undefined;
  } else if (!unstarted && now - lastUpdate.at > RETRY_MS) {
    // The match's last reports have been judged by now.
    lastUpdate.at = now;
    resign();
  }
}

function sendReports({ reports, keys, paused, flight }: Run, { step, turn }: LiveMatch, now: number) {
  if (!turn) return;
  if (now - lastUpdate.at > RESEND_MS) [sent, lastUpdate.at] = [0, now];
  sent = Math.max(sent, step);
  tokenBucket = { left: Math.min(MAX_BURST, tokenBucket.left + (now - tokenBucket.at) * REPORTS_PER_MS), at: now };
  const last = Math.min(reports.length, step + MAX_REPORTS_AHEAD);
  while (sent < last && tokenBucket.left >= 1 && actAt(sent + 1, reports[sent])) {
    sent++;
    tokenBucket.left--;
  }
  // A short report would end the run, so these keys are to count only if it never goes on.
  if (paused && keys && fallbackTick !== flight.tick && sendFallback(reports.length + 1, keys))
    fallbackTick = flight.tick;
}

/** The play socket and its state: the connection, the queue and the user's match. It outlives the Play page. */
import { computed, shallowReactive, shallowRef, watch } from "vue";
import { problemOf } from "@/shared/api/errors";
import { ReconnectingSocket } from "@/shared/api/socket";
import type { Problem, Schemas } from "@/shared/api/types";
import { expire, session, userId } from "@/shared/session";
import { announce } from "./broadcasts";
import { applyMessage, fetchEndedMatch, liveMatchOf, type LiveMatch } from "./match";
import { queueAcrossReload } from "./queueAcrossReload";
import { unfinishedMatch } from "./storage";

export interface QueueEntry {
  game: string;
  bot_id: number | null;
}

interface PlayState {
  connection: "closed" | "connecting" | "open" | "lost" | "replaced";
  queue?: { entry: QueueEntry; since: number; confirmed: boolean };
  /** A practice match was asked for, and the match has not come yet. */
  starting: boolean;
  match?: LiveMatch;
  problem?: Problem;
}

/** Error codes that answer a late message about a match, and never a request for a new one. */
const LATE_ERRORS = ["out_of_turn", "not_playing"];
/** Error codes that are not shown. They come of a harmless race, or are followed by a close that says more. */
const HIDDEN_ERRORS = [...LATE_ERRORS, "already_playing", "replaced", "not_logged_in"];

export const playState = shallowReactive<PlayState>({ connection: "closed", starting: false });
export const runningMatchId = computed(() => (playState.match?.summary ? undefined : playState.match?.id));
/** The id of the running match, unless it is a test run, which belongs to the editor. */
export const activeMatchId = computed(() => (playState.match?.origin === "test" ? undefined : runningMatchId.value));

/**
 * The test run that was asked for, until its match comes.
 * It is sent once the socket is open and the test run before it has stopped, and may then wait in the server's line.
 */
const testRun = shallowRef<{ request: Schemas["TestRun"]; sent: boolean }>();
export const testRunPending = computed(() => !!testRun.value);
/** The last test run was cancelled. Its match still comes if it had just got its turn, and is then stopped. */
let testRunCancelled = false;
/** The match that the user has paused. The request is repeated, since it may have been sent on a dead connection. */
let pausedId: number | undefined;

const ROUND_TRIPS_KEPT = 8;
const ASSUMED_ROUND_TRIP_MS = 200;
let roundTrips: number[] = [];

/** Estimate the round trip as the second slowest of the latest ones, since the slowest may have been a fluke. */
export const roundTripMs = () =>
  [...roundTrips].sort((one, other) => other - one)[roundTrips.length > 2 ? 1 : 0] ?? ASSUMED_ROUND_TRIP_MS;

const socket = new ReconnectingSocket<Schemas["ClientMessage"]>("/api/v1/ws", {
  greeting: "welcome",
  pingMs: 1000,
  token: () => session.value?.token,
  onMessage,
  onRoundTrip: (ms) => (roundTrips = [...roundTrips, ms].slice(-ROUND_TRIPS_KEPT)),
  onLost() {
    playState.connection = "lost";
    // The server drops a waiting test run with its socket, so it is sent again.
    testRun.value &&= { ...testRun.value, sent: false };
    playState.starting = false;
  },
  onReplaced: () => clear("replaced"),
  onUnauthorized: expire,
});

watch(userId, () => clear("closed"), { flush: "sync" });

playState.queue = queueAcrossReload(() => playState.queue);
if (playState.queue) connect();

function clear(state: PlayState["connection"]) {
  socket.close();
  playState.connection = state;
  playState.starting = false;
  playState.queue = playState.match = playState.problem = testRun.value = pausedId = undefined;
  testRunCancelled = false;
}

function onMessage(message: Schemas["ServerMessage"]) {
  switch (message.type) {
    case "welcome":
      playState.connection = "open";
      if (message.match !== null) break;
      if (testRun.value) sendTestRun();
      else if (playState.queue) joinQueue(playState.queue.entry);
      else void showMissedEnd();
      break;
    case "queued":
      if (playState.queue) playState.queue = { ...playState.queue, confirmed: true };
      break;
    case "unqueued":
      // An unconfirmed entry stays: it was made after the `leave_queue` that this message answers.
      if (playState.queue?.confirmed) playState.queue = undefined;
      break;
    case "match":
      playState.starting = false;
      playState.queue = playState.problem = undefined;
      playState.match = liveMatchOf(message, playState.match);
      // Nobody comes back for the end of a game that they played alone.
      unfinishedMatch.value = (message.players.length > 1 && activeMatchId.value) || null;
      if (message.match === pausedId && message.turn) pauseMatch(true);
      if (testRunCancelled) leaveStartedTestRun();
      else if (testRun.value?.sent) testRun.value = undefined;
      testRunCancelled = false;
      sendTestRun();
      break;
    case "frame":
    case "bot_move":
      playState.match &&= applyMessage(playState.match, message);
      break;
    case "end":
      playState.match &&= applyMessage(playState.match, message);
      unfinishedMatch.value = null;
      if (message.match.status === "stopped" && message.match.origin !== "test") dismissResult();
      sendTestRun();
      break;
    case "left":
      if (playState.match?.id === message.match) playState.match = undefined;
      unfinishedMatch.value = null;
      break;
    case "broadcast":
      announce(message);
      break;
    case "error":
      playState.starting = false;
      if (testRun.value?.sent && !LATE_ERRORS.includes(message.error.code)) testRun.value = undefined;
      if (message.error.code === "illegal_action") playState.match &&= { ...playState.match, pending: null };
      if (!playState.queue?.confirmed) playState.queue = undefined;
      if (!HIDDEN_ERRORS.includes(message.error.code)) playState.problem = message.error;
  }
}

async function showMissedEnd() {
  const id = runningMatchId.value ?? unfinishedMatch.value;
  if (!id) return;
  const [before, user] = [playState.match, userId.value];
  const overtaken = () => playState.match !== before || userId.value !== user || playState.queue;
  try {
    const ended = await fetchEndedMatch(id, user);
    if (overtaken()) return;
    playState.match = ended?.seat === null || ended?.summary?.status === "stopped" ? undefined : ended;
    unfinishedMatch.value = null;
  } catch (error) {
    if (overtaken()) return;
    playState.match = undefined;
    const problem = problemOf(error);
    if (problem.code === "no_such_match") unfinishedMatch.value = null;
    else playState.problem = problem;
  }
}

/**
 * Open the play socket. It takes the seat from any other tab, so only a game's page, a room and a test run do this.
 * The user's remote bot keeps the seat, unless they have asked to take over.
 */
export function connect({ takeOver = false } = {}) {
  playState.connection = "connecting";
  socket.open(false, !takeOver);
}

export function joinQueue(entry: QueueEntry) {
  playState.match = playState.problem = undefined;
  const since = playState.queue?.entry.game === entry.game ? playState.queue.since : Date.now();
  playState.queue = { entry, since, confirmed: false };
  if (playState.connection === "open") socket.send({ type: "join_queue", ...entry });
}

export function leaveQueue() {
  playState.queue = playState.problem = undefined;
  socket.send({ type: "leave_queue" });
}

export function practise(entry: QueueEntry, house: string) {
  playState.problem = undefined;
  playState.starting = socket.send({ type: "practice", ...entry, house });
}

/** Start a match of a one-seat game. */
export function startSolo(request: Pick<Schemas["Practice"], "game" | "options" | "ghost">) {
  playState.problem = undefined;
  playState.starting = socket.send({ type: "practice", ...request });
}

export function startTestRun(request: Omit<Schemas["TestRun"], "type">) {
  playState.problem = undefined;
  testRun.value = { request: { type: "test_run", ...request }, sent: false };
  if (playState.connection === "open") sendTestRun();
  else if (playState.connection !== "connecting") {
    // The server will say whether it is still running.
    if (playState.match?.origin === "test") playState.match = undefined;
    connect();
  }
}

function sendTestRun() {
  if (!testRun.value || testRun.value.sent) return;
  if (activeMatchId.value) testRun.value = undefined;
  else if (runningMatchId.value) stopMatch();
  else {
    // The user has agreed to leave the queue. Doing so now keeps a rated match from starting during the wait.
    if (playState.queue) leaveQueue();
    testRunCancelled = false;
    testRun.value = { ...testRun.value, sent: socket.send(testRun.value.request) };
  }
}

/** Cancel a test run that has not started. `leave_queue` is sent only then, since it also leaves the rated queue. */
export function cancelTestRun() {
  if (testRun.value?.sent) testRunCancelled = socket.send({ type: "leave_queue" });
  testRun.value = undefined;
}

function leaveStartedTestRun() {
  if (playState.match?.origin !== "test") return;
  stopMatch();
  playState.match = undefined;
}

/** End the test run, whether it is waiting or playing. */
export function leaveTestRun() {
  cancelTestRun();
  leaveStartedTestRun();
}

export function act(action: unknown) {
  const { match } = playState;
  if (!match?.turn || playState.connection !== "open") return;
  if (socket.send({ type: "act", match: match.id, step: match.turn.step, action })) {
    playState.match = { ...match, pending: action };
    playState.problem = undefined;
  }
}

/** Send an action for a given step, for a client that runs ahead of the server. Return whether it was sent. */
export function actAt(step: number, action: unknown) {
  const match = runningMatchId.value;
  return !!match && playState.connection === "open" && socket.send({ type: "act", match, step, action });
}

/** Send what to play on a step if no action follows. Return whether it was sent. */
export function sendFallback(step: number, action: unknown) {
  const match = runningMatchId.value;
  return !!match && playState.connection === "open" && socket.send({ type: "fallback", match, step, action });
}

export function resign() {
  if (runningMatchId.value) socket.send({ type: "resign", match: runningMatchId.value });
}

export function pauseMatch(paused: boolean) {
  pausedId = paused ? runningMatchId.value : undefined;
  if (runningMatchId.value) socket.send({ type: "pause", match: runningMatchId.value, paused });
}

export function stopMatch() {
  if (runningMatchId.value) socket.send({ type: "stop", match: runningMatchId.value });
}

export function dismissResult() {
  if (playState.match?.summary) playState.match = undefined;
}

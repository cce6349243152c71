/** The user's place in live play: the link, the queue and the match. It outlives the Play page. */
import { computed, shallowReactive, watch } from "vue";
import { expire, session, userId } from "@/accounts/session";
import { Link } from "@/api/link";
import { problemOf } from "@/api/refusal";
import type { Problem, Schemas } from "@/api/types";
import { announce } from "@/notices/broadcast";
import { unfinishedMatch } from "./memory";
import { queueAcrossReload } from "./queueAcrossReload";
import { advanced, fetchEndedSitting, sittingOf, type Sitting } from "./sitting";

export interface Entry {
  game: string;
  bot_id: number | null;
}

interface Table {
  link: "closed" | "connecting" | "open" | "lost" | "replaced";
  queue?: { entry: Entry; since: number; confirmed: boolean };
  /** A practice match or a test run was asked for, and the match has not come yet. */
  starting: boolean;
  sitting?: Sitting;
  problem?: Problem;
}

/** These come of a harmless race with the server, or are followed by a close that says more. */
const UNSHOWN = ["out_of_turn", "not_playing", "already_playing", "replaced", "not_logged_in"];

export const table = shallowReactive<Table>({ link: "closed", starting: false });
export const runningId = computed(() => (table.sitting?.summary ? undefined : table.sitting?.id));
/** The running match, unless it is a test run, which belongs to the editor. */
export const awaitedId = computed(() => (table.sitting?.origin === "test" ? undefined : runningId.value));

/** Waits for the link to open, and for the test run before it to stop. */
let nextTestRun: Schemas["TestRun"] | undefined;
/** The match that the user has paused. The request is repeated, since it may have gone down a dead link. */
let pausedId: number | undefined;

const ROUND_TRIPS_KEPT = 8;
const ASSUMED_ROUND_TRIP_MS = 200;
let roundTrips: number[] = [];

/** What nearly all of the latest round trips stayed within. The slowest may have been a fluke. */
export const roundTripMs = () =>
  [...roundTrips].sort((one, other) => other - one)[roundTrips.length > 2 ? 1 : 0] ?? ASSUMED_ROUND_TRIP_MS;

const link = new Link<Schemas["ClientMessage"]>("/api/v1/ws", {
  greeting: "welcome",
  beatMs: 1000,
  token: () => session.value?.token,
  received,
  measured: (ms) => (roundTrips = [...roundTrips, ms].slice(-ROUND_TRIPS_KEPT)),
  lost() {
    table.link = "lost";
    nextTestRun = undefined;
    table.starting = false;
  },
  replaced: () => clear("replaced"),
  refused: expire,
});

watch(userId, () => clear("closed"), { flush: "sync" });

table.queue = queueAcrossReload(() => table.queue);
if (table.queue) connect();

function clear(state: Table["link"]) {
  link.close();
  table.link = state;
  table.starting = false;
  table.queue = table.sitting = table.problem = nextTestRun = pausedId = undefined;
}

function received(message: Schemas["ServerMessage"]) {
  switch (message.type) {
    case "welcome":
      table.link = "open";
      if (message.match !== null) break;
      if (nextTestRun) sendTestRun();
      else if (table.queue) joinQueue(table.queue.entry);
      else void showMissedEnd();
      break;
    case "queued":
      if (table.queue) table.queue = { ...table.queue, confirmed: true };
      break;
    case "unqueued":
      // An unconfirmed entry was made after the leaving that this answers.
      if (table.queue?.confirmed) table.queue = undefined;
      break;
    case "match":
      table.starting = false;
      table.queue = table.problem = undefined;
      table.sitting = sittingOf(message, table.sitting);
      // Nobody comes back for the end of a game that they played alone.
      unfinishedMatch.value = (message.players.length > 1 && awaitedId.value) || null;
      if (message.match === pausedId && message.turn) pauseMatch(true);
      sendTestRun();
      break;
    case "frame":
    case "bot_move":
      table.sitting &&= advanced(table.sitting, message);
      break;
    case "end":
      table.sitting &&= advanced(table.sitting, message);
      unfinishedMatch.value = null;
      if (message.match.status === "stopped" && message.match.origin !== "test") dismissResult();
      sendTestRun();
      break;
    case "left":
      if (table.sitting?.id === message.match) table.sitting = undefined;
      unfinishedMatch.value = null;
      break;
    case "broadcast":
      announce(message);
      break;
    case "error":
      table.starting = false;
      if (message.error.code === "illegal_action") table.sitting &&= { ...table.sitting, pending: null };
      if (!table.queue?.confirmed) table.queue = undefined;
      if (!UNSHOWN.includes(message.error.code)) table.problem = message.error;
  }
}

async function showMissedEnd() {
  const id = runningId.value ?? unfinishedMatch.value;
  if (!id) return;
  const [before, user] = [table.sitting, userId.value];
  const overtaken = () => table.sitting !== before || userId.value !== user || table.queue;
  try {
    const ended = await fetchEndedSitting(id, user);
    if (overtaken()) return;
    table.sitting = ended?.seat === null || ended?.summary?.status === "stopped" ? undefined : ended;
    unfinishedMatch.value = null;
  } catch (error) {
    if (overtaken()) return;
    table.sitting = undefined;
    const problem = problemOf(error);
    if (problem.code === "no_such_match") unfinishedMatch.value = null;
    else table.problem = problem;
  }
}

/** Takes the seat from any other tab or device, so only a game's page, a room and a test run call it. */
export function connect() {
  table.link = "connecting";
  link.open();
}

export function joinQueue(entry: Entry) {
  table.sitting = table.problem = undefined;
  const since = table.queue?.entry.game === entry.game ? table.queue.since : Date.now();
  table.queue = { entry, since, confirmed: false };
  if (table.link === "open") link.send({ type: "join_queue", ...entry });
}

export function leaveQueue() {
  table.queue = table.problem = undefined;
  link.send({ type: "leave_queue" });
}

export function practise(entry: Entry, house: string) {
  table.problem = undefined;
  table.starting = link.send({ type: "practice", ...entry, house });
}

/** For a game with one seat. */
export function startSolo(wish: Pick<Schemas["Practice"], "game" | "options" | "ghost">) {
  table.problem = undefined;
  table.starting = link.send({ type: "practice", ...wish });
}

export function startTestRun(wish: Omit<Schemas["TestRun"], "type">) {
  table.problem = undefined;
  table.starting = true;
  nextTestRun = { type: "test_run", ...wish };
  if (table.link === "open") sendTestRun();
  else if (table.link !== "connecting") {
    // The server will say whether it is still running.
    if (table.sitting?.origin === "test") table.sitting = undefined;
    connect();
  }
}

function sendTestRun() {
  if (!nextTestRun) return;
  if (runningId.value && !awaitedId.value) return stopMatch();
  if (awaitedId.value) table.starting = false;
  else link.send(nextTestRun);
  nextTestRun = undefined;
}

export function leaveTestRun() {
  if (nextTestRun) table.starting = false;
  nextTestRun = undefined;
  if (table.sitting?.origin !== "test") return;
  stopMatch();
  table.sitting = undefined;
}

export function act(action: unknown) {
  const { sitting } = table;
  if (!sitting?.turn || table.link !== "open") return;
  if (link.send({ type: "act", match: sitting.id, step: sitting.turn.step, action })) {
    table.sitting = { ...sitting, pending: action };
    table.problem = undefined;
  }
}

/** For a game whose client runs ahead of the server. Whether it could be sent. */
export function actAt(step: number, action: unknown) {
  const match = runningId.value;
  return !!match && table.link === "open" && link.send({ type: "act", match, step, action });
}

/** What to play on that step if no action follows. Whether it could be sent. */
export function fallBackAt(step: number, action: unknown) {
  const match = runningId.value;
  return !!match && table.link === "open" && link.send({ type: "fallback", match, step, action });
}

export function resign() {
  if (runningId.value) link.send({ type: "resign", match: runningId.value });
}

export function pauseMatch(paused: boolean) {
  pausedId = paused ? runningId.value : undefined;
  if (runningId.value) link.send({ type: "pause", match: runningId.value, paused });
}

export function stopMatch() {
  if (runningId.value) link.send({ type: "stop", match: runningId.value });
}

export function dismissResult() {
  if (table.sitting?.summary) table.sitting = undefined;
}

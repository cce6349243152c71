/** The user's place in live play: the link, the queue and the match. It outlives the Play page. */
import { computed, shallowReactive, watch } from "vue";
import { expire, session, userId } from "@/accounts/session";
import { problemOf } from "@/api/refusal";
import type { Problem, Schemas } from "@/api/types";
import { Link } from "./link";
import { unfinishedMatch } from "./memory";
import { fetchEndedSitting, sittingOf, timed, type Sitting } from "./sitting";

export interface Entry {
  game: string;
  bot_id: number | null;
}

interface Table {
  link: "closed" | "connecting" | "open" | "lost" | "replaced";
  queue?: { entry: Entry; since: number; confirmed: boolean };
  /** A house bot was asked for, and the match has not come yet. */
  starting: boolean;
  sitting?: Sitting;
  problem?: Problem;
}

/** These come of a harmless race with the server, or are followed by a close that says more. */
const UNSHOWN = ["out_of_turn", "not_playing", "already_playing", "replaced", "not_logged_in"];

export const table = shallowReactive<Table>({ link: "closed", starting: false });
export const runningId = computed(() => (table.sitting?.summary ? undefined : table.sitting?.id));

const link = new Link(`${location.origin.replace(/^http/, "ws")}/api/v1/ws`, {
  token: () => session.value?.token ?? "",
  received,
  lost() {
    table.link = "lost";
    table.starting = false;
  },
  replaced: () => clear("replaced"),
  refused: expire,
});

watch(userId, () => clear("closed"), { flush: "sync" });

function clear(state: Table["link"]) {
  link.close();
  table.link = state;
  table.starting = false;
  table.queue = table.sitting = table.problem = undefined;
}

function change(id: number, changes: Partial<Sitting>) {
  if (table.sitting?.id === id) table.sitting = { ...table.sitting, ...changes };
}

function received(message: Schemas["ServerMessage"]) {
  switch (message.type) {
    case "welcome":
      table.link = "open";
      if (message.match !== null) break;
      if (table.queue) joinQueue(table.queue.entry);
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
      table.sitting = sittingOf(message);
      unfinishedMatch.value = message.match;
      break;
    case "frame":
      change(message.match, {
        step: message.step,
        view: message.view,
        turn: timed(message.turn),
        judged: !message.turn,
        pending: null,
      });
      break;
    case "end":
      change(message.match.id, { summary: message.match, players: message.match.players, turn: null, pending: null });
      unfinishedMatch.value = null;
      break;
    case "error":
      table.starting = false;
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
    table.sitting = ended;
    unfinishedMatch.value = null;
  } catch (error) {
    if (overtaken()) return;
    table.sitting = undefined;
    const problem = problemOf(error);
    if (problem.code === "no_such_match") unfinishedMatch.value = null;
    else table.problem = problem;
  }
}

/** Takes the seat from any other tab or device, so only the Play page calls it. */
export function connect() {
  table.link = "connecting";
  link.open();
}

export function joinQueue(entry: Entry) {
  table.sitting = table.problem = undefined;
  table.queue = { entry, since: table.queue?.since ?? Date.now(), confirmed: false };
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

export function act(action: unknown) {
  const { id, turn } = table.sitting ?? {};
  if (id && turn && table.link === "open" && link.send({ type: "act", match: id, step: turn.step, action })) {
    change(id, { pending: action });
  }
}

export function dismissResult() {
  if (table.sitting?.summary) table.sitting = undefined;
}

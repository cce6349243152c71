/**
 * Gives up on a server that has stopped answering.
 * A request has no time limit of its own, since a save may wait in line and an upload may take minutes. Instead, while
 * one is pending, the server must show now and then that it is alive: by any response, or a message on a socket.
 */
import { clientError } from "./errors";

const PROBE_PATH = "/api/v1/games";
const SECONDS_BEFORE_PROBE = 3;
const READ_SECONDS = 10;
/** A change gets longer: it may yet be stored, and an upload that fills the line delays the probe too. */
const CHANGE_SECONDS = 30;

let signsOfLife = 0;
let probe: AbortController | undefined;

export function heardFromServer() {
  signsOfLife++;
}

/** Ask the server for something cheap, unless that is already under way. Any status is an answer. */
async function sendProbe() {
  if (probe) return;
  const mine = (probe = new AbortController());
  const limit = setTimeout(() => mine.abort(), READ_SECONDS * 1000);
  await fetch(PROBE_PATH, { cache: "no-store", signal: mine.signal }).then(heardFromServer, () => undefined);
  clearTimeout(limit);
  probe = undefined;
}

/** Call `giveUp` once the server has been silent for `seconds`. Return a function that ends the watch. */
export function onSilence(giveUp: () => void, seconds = READ_SECONDS) {
  let [heard, silent] = [signsOfLife, 0];
  // Ticks are counted, not time, so that a tab that was asleep does not blame the server.
  const timer = setInterval(() => {
    [heard, silent] = [signsOfLife, heard === signsOfLife ? silent + 1 : 0];
    if (silent >= seconds) {
      clearInterval(timer);
      giveUp();
    } else if (silent >= SECONDS_BEFORE_PROBE) void sendProbe();
  }, 1000);
  return () => clearInterval(timer);
}

/** Wait for something that cannot be aborted, such as a script, but throw if the server falls silent. */
export function unlessSilent<Value>(loading: Promise<Value>) {
  return new Promise<Value>((resolve, reject) => {
    void loading.then(resolve, reject).finally(onSilence(() => reject(clientError("state.unreachable"))));
  });
}

/** Like `fetch`, but fails if the server falls silent before the end of the response. */
export async function watchedFetch(request: Request): Promise<Response> {
  request.signal.throwIfAborted();
  const controller = new AbortController();
  const passOnAbort = () => controller.abort(request.signal.reason);
  request.signal.addEventListener("abort", passOnAbort);
  const seconds = request.method === "GET" ? READ_SECONDS : CHANGE_SECONDS;
  const stopWatching = onSilence(() => controller.abort(clientError("state.unreachable")), seconds);
  try {
    const response = await fetch(request, { signal: controller.signal });
    heardFromServer();
    // A copy is read to its end, so that a slow download counts as life and a stalled one fails here.
    const reader = response.clone().body?.getReader();
    while (reader && !(await reader.read()).done) heardFromServer();
    return response;
  } finally {
    stopWatching();
    request.signal.removeEventListener("abort", passOnAbort);
  }
}

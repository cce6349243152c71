/** Tests that a silent server is given up on, and a slow one is not. */
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { heardFromServer, unlessSilent, watchedFetch } from "./liveness";

vi.mock("@/shared/i18n", () => ({ inBothLanguages: (key: string) => ({ en: key, zh: key }) }));

const never = (signal: AbortSignal) =>
  new Promise<never>((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));

/** Replace the network with a server that gives `answer` to the request, and perhaps answers probes. */
function serve(answer: (signal: AbortSignal) => Promise<Response>, answersProbes = false) {
  vi.stubGlobal("fetch", async (request: Request | string, { signal }: { signal: AbortSignal }) => {
    if (request instanceof Request) return answer(signal);
    return answersProbes ? new Response() : never(signal);
  });
}

/** Return a function that lets seconds pass, and then tells how the work stands. */
function follow(work: Promise<unknown>) {
  let state = "pending";
  work.then(
    () => (state = "done"),
    (error) => (state = error.problem?.code ?? error.name),
  );
  return (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000).then(() => state);
}

const send = (init?: RequestInit) => follow(watchedFetch(new Request("http://localhost/api/v1/bots", init)));

beforeEach(() => void vi.useFakeTimers());
afterEach(async () => {
  await vi.runAllTimersAsync();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each([
  ["GET", 10],
  ["PUT", 30],
])("a %s to a silent server fails after %i seconds", async (method, seconds) => {
  serve(never);
  const after = send({ method });
  expect([await after(seconds - 1), await after(1)]).toEqual(["pending", "state.unreachable"]);
});

test("a request may take an hour while the server answers probes, and can be cancelled", async () => {
  serve(never, true);
  const user = new AbortController();
  const after = send({ signal: user.signal });
  expect(await after(3600)).toBe("pending");
  user.abort();
  expect(await after(0)).toBe("AbortError");
});

test("a download goes on while bytes arrive, and fails when they stop", async () => {
  let body!: ReadableStreamDefaultController<Uint8Array>;
  serve(async (signal) => {
    never(signal).catch((reason) => body.error(reason));
    return new Response(new ReadableStream({ start: (controller) => void (body = controller) }));
  });
  const after = send();
  for (let chunk = 0; chunk < 10; chunk++) {
    expect(await after(8)).toBe("pending");
    body.enqueue(new Uint8Array(1));
  }
  expect(await after(11)).toBe("state.unreachable");
});

test("a script is waited for while a socket shows life", async () => {
  serve(never);
  const after = follow(unlessSilent(new Promise(() => undefined)));
  await after(8);
  heardFromServer();
  expect([await after(8), await after(3)]).toEqual(["pending", "state.unreachable"]);
});

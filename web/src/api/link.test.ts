import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Link } from "./link";

let sockets: FakeSocket[];

class FakeSocket {
  static OPEN = 1;
  readyState = 1;
  send = vi.fn();
  close = vi.fn();
  onopen?: () => void;
  onmessage?: (event: { data: string }) => void;
  onclose?: (event: { code: number }) => void;

  constructor() {
    sockets.push(this);
  }

  hear(type: string) {
    this.onmessage?.({ data: JSON.stringify({ type }) });
  }
}

function welcomedLink() {
  const owner = { token: () => "token", received: vi.fn(), lost: vi.fn(), replaced: vi.fn(), refused: vi.fn() };
  new Link("/ws", { ...owner, greeting: "welcome", beatMs: 1000 }).open();
  const socket = sockets[0] as FakeSocket;
  socket.hear("welcome");
  return { owner, socket };
}

beforeEach(() => {
  sockets = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("location", { origin: "http://localhost" });
});
afterEach(() => void vi.clearAllTimers());

test("a link that answers pings is kept", () => {
  const { owner, socket } = welcomedLink();
  socket.send.mockImplementation(() => socket.hear("pong"));
  vi.advanceTimersByTime(60_000);
  expect(owner.lost).not.toHaveBeenCalled();
});

test("a silent link is replaced within a turn", () => {
  const { owner } = welcomedLink();
  vi.advanceTimersByTime(4200);
  expect(owner.lost).toHaveBeenCalledOnce();
  expect(sockets).toHaveLength(2);
});

test("a replaced link does not take the seat back", () => {
  const { owner, socket } = welcomedLink();
  socket.onclose?.({ code: 4409 });
  vi.advanceTimersByTime(60_000);
  expect(owner.replaced).toHaveBeenCalledOnce();
  expect(sockets).toHaveLength(1);
});

test("a link that comes back by itself says so, under the same name", () => {
  const { socket } = welcomedLink();
  socket.onopen?.();
  socket.onclose?.({ code: 1006 });
  vi.advanceTimersByTime(200);
  sockets[1]?.onopen?.();
  const [first, second] = sockets.map((each) => JSON.parse(each.send.mock.calls[0]?.[0]));
  expect(first.returning).toBe(false);
  expect(second).toEqual({ ...first, returning: true });
});

test("a refused token is named", () => {
  const { owner, socket } = welcomedLink();
  socket.onclose?.({ code: 4401 });
  expect(owner.refused).toHaveBeenCalledWith("token");
});

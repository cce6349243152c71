/** Tests of pings, reconnection and close codes. */
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ReconnectingSocket } from "./socket";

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

  receive(type: string) {
    this.onmessage?.({ data: JSON.stringify({ type }) });
  }
}

function connectedSocket() {
  const handlers = {
    token: () => "token",
    onMessage: vi.fn(),
    onLost: vi.fn(),
    onReplaced: vi.fn(),
    onUnauthorized: vi.fn(),
  };
  new ReconnectingSocket("/ws", { ...handlers, greeting: "welcome", pingMs: 1000 }).open();
  const socket = sockets[0] as FakeSocket;
  socket.receive("welcome");
  return { handlers, socket };
}

beforeEach(() => {
  sockets = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("location", { origin: "http://localhost" });
});
afterEach(() => void vi.clearAllTimers());

test("a socket that answers pings is kept", () => {
  const { handlers, socket } = connectedSocket();
  socket.send.mockImplementation(() => socket.receive("pong"));
  vi.advanceTimersByTime(60_000);
  expect(handlers.onLost).not.toHaveBeenCalled();
});

test("a silent socket is replaced within a turn", () => {
  const { handlers } = connectedSocket();
  vi.advanceTimersByTime(4200);
  expect(handlers.onLost).toHaveBeenCalledOnce();
  expect(sockets).toHaveLength(2);
});

test("a replaced socket does not take the seat back", () => {
  const { handlers, socket } = connectedSocket();
  socket.onclose?.({ code: 4409 });
  vi.advanceTimersByTime(60_000);
  expect(handlers.onReplaced).toHaveBeenCalledOnce();
  expect(sockets).toHaveLength(1);
});

test("a socket that reconnects by itself says so, with the same client id", () => {
  const { socket } = connectedSocket();
  socket.onopen?.();
  socket.onclose?.({ code: 1006 });
  vi.advanceTimersByTime(200);
  sockets[1]?.onopen?.();
  const [first, second] = sockets.map((each) => JSON.parse(each.send.mock.calls[0]?.[0]));
  expect(first.returning).toBe(false);
  expect(second).toEqual({ ...first, returning: true });
});

test("an unauthorized close reports its token", () => {
  const { handlers, socket } = connectedSocket();
  socket.onclose?.({ code: 4401 });
  expect(handlers.onUnauthorized).toHaveBeenCalledWith("token");
});

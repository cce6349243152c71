/** The WebSocket wrapper that the play socket and the events socket both use. */
import type { Schemas } from "./types";

const NOT_LOGGED_IN = 4401;
const REPLACED = 4409;
/** How many pings may go unanswered. Counting pings, not time, keeps a tab with throttled timers connected. */
const PINGS_TO_ANSWER = 3;
const PINGS_TO_CONNECT = 8;
const FIRST_RETRY_MS = 100;
const SLOWEST_RETRY_MS = 3000;

export interface SocketHandlers {
  /** The type of the message by which the server shows that the connection is up. */
  greeting: Schemas["ServerMessage"]["type"];
  pingMs: number;
  token(): string | undefined;
  onGreeting?(): void;
  onMessage(message: Schemas["ServerMessage"]): void;
  /** Called with the time that a ping took to be answered. */
  onRoundTrip?(roundTripMs: number): void;
  /** Called when the connection is down and is being retried. */
  onLost(): void;
  /** Called when a newer connection has taken the seat. This one stays closed. */
  onReplaced?(): void;
  onUnauthorized?(token: string): void;
}

/** A WebSocket that logs in with a hello, detects a dead connection by pings, and reconnects. */
export class ReconnectingSocket<Sent> {
  private socket?: WebSocket;
  private heartbeat?: ReturnType<typeof setInterval>;
  private retry?: ReturnType<typeof setTimeout>;
  private failures = 0;
  private wasUp = false;
  private readonly client = Math.random().toString(36).slice(2);

  constructor(
    private readonly path: string,
    private readonly handlers: SocketHandlers,
  ) {}

  /** Connect. `returning` marks an automatic reconnection, which does not take back a seat that is in use elsewhere. */
  open(returning = false, yields_to_remote = true) {
    this.close();
    this.wasUp = returning;
    const socket = (this.socket = new WebSocket(location.origin.replace(/^http/, "ws") + this.path));
    const token = this.handlers.token();
    let pingsLeft = PINGS_TO_CONNECT;
    let greeted = false;
    const pingedAt: number[] = [];

    const hello = { client: this.client, returning, yields_to_remote, ping_ms: this.handlers.pingMs };
    socket.onopen = () => token && this.send({ type: "hello", token, ...hello });
    socket.onmessage = ({ data }) => {
      const message: Schemas["ServerMessage"] = JSON.parse(data);
      if (!greeted && message.type === this.handlers.greeting) {
        greeted = true;
        this.failures = 0;
        this.wasUp = true;
        this.handlers.onGreeting?.();
      }
      const askedAt = message.type === "pong" && pingedAt.shift();
      if (askedAt) this.handlers.onRoundTrip?.(performance.now() - askedAt);
      pingsLeft = PINGS_TO_ANSWER;
      this.handlers.onMessage(message);
    };
    socket.onclose = ({ code }) => {
      if (code === REPLACED) {
        this.close();
        this.handlers.onReplaced?.();
        return;
      }
      this.reconnect();
      // The handler closes the socket, unless there is a newer token by now.
      if (code === NOT_LOGGED_IN && token) this.handlers.onUnauthorized?.(token);
    };
    this.heartbeat = setInterval(() => {
      if (pingsLeft-- === 0) this.reconnect();
      else if (greeted && this.send({ type: "ping" })) pingedAt.push(performance.now());
    }, this.handlers.pingMs);
  }

  /** Send a message, and return whether that was possible. Nothing is queued for later, when it would be stale. */
  send(message: Sent | Schemas["Hello"] | Schemas["Ping"]): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    return true;
  }

  close() {
    clearInterval(this.heartbeat);
    clearTimeout(this.retry);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private reconnect() {
    this.close();
    const wait = Math.min(SLOWEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    // The delay is jittered, since a restart drops a whole class at once.
    this.retry = setTimeout(() => this.open(this.wasUp), wait * (0.5 + Math.random() / 2));
    this.handlers.onLost();
  }
}

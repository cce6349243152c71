import { expect, test } from "vitest";
import { TICK_MS } from "../view";
import { Predictor, type Action, type HeroSnapshot } from "./predictor";
import { collisionTest, walk, type Move } from "./walk";

const FRAME_MS = 16;
const COOLDOWN = 10;
const canStand = collisionTest(Array<string>(60).fill(".".repeat(60)), []);

/** Simulates a match: a server that acts like the real one, a connection that delays but keeps order, and a browser. */
function simulateMatch({
  delayMs = 100,
  jitterMs = 0,
  measuredMs = delayMs + jitterMs,
  countdownMs = 0,
}: Conditions = {}) {
  let [now, seed, dueAt] = [0, 1, countdownMs + TICK_MS];
  const still = { facing: 0, rushing: false, ammo: 3, reloading: 0, cooldown: 0, charged: true };
  let hero: HeroSnapshot = {
    ...still,
    step: 0,
    nextDueAt: null,
    canStand,
    at: [9000, 9000],
    move: [0, 0],
    heard: [0, 0],
  };
  const inbox = new Map<number, Action>();
  const [up, down]: [Packet[], Packet[]] = [[], []];
  const state = { paused: false, stalled: false, cut: false };
  const [drawn, sent, attacks]: [number[], Action[], number[]] = [[], [], []];

  function post(queue: Packet[], deliver: () => void) {
    seed = (seed * 48271) % 2147483647;
    if (!state.cut) queue.push({ at: now + delayMs / 2 + (seed % (jitterMs + 1)), deliver });
  }
  function sendFrame() {
    const [snapshot, leftMs] = [hero, state.paused ? null : dueAt - now];
    post(down, () => predictor.onFrame({ ...snapshot, nextDueAt: leftMs === null ? null : now + leftMs }, now));
  }
  function send(tick: number, action: Action) {
    sent.push(action);
    post(up, () => {
      expect(tick).toBeLessThanOrEqual(hero.step + 40);
      const played = Math.max(tick, hero.step + 1);
      if (!state.paused) inbox.set(played, { ...inbox.get(played), ...action });
    });
    return true;
  }
  function step() {
    const action = inbox.get(hero.step + 1);
    hero = { ...hero, step: hero.step + 1, cooldown: Math.max(0, hero.cooldown - 1) };
    if (action) hero = { ...hero, move: action.move, heard: [action.n, hero.step] };
    if (action?.attack !== undefined && !hero.cooldown) {
      hero.cooldown = COOLDOWN;
      attacks.push(hero.step);
    }
    if (action?.cast !== undefined) hero.rushing = true;
    hero.at = hero.rushing ? [hero.at[0] + 150, hero.at[1]] : walk(canStand, hero.at, hero.move);
    dueAt = now + TICK_MS;
    sendFrame();
  }
  function run(ms: number) {
    for (const end = now + ms; now < end; now++) {
      for (const queue of [up, down]) while (queue[0] && queue[0].at <= now) queue.shift()?.deliver();
      if (now >= dueAt && !state.paused && !state.stalled) step();
      if (now % FRAME_MS === 0) drawn.push(predictor.draw(now).x);
    }
  }
  const predictor = new Predictor(hero, { cooldown: COOLDOWN, rushes: true }, { send, roundTripMs: () => measuredMs });
  sendFrame();
  run(500);

  return {
    ...{ drawn, sent, attacks, state, run },
    steer: (...move: Move) => predictor.steer(move, now),
    shoot: (kind: "attack" | "cast") => predictor.shoot(kind, 0, now),
    pause(paused: boolean) {
      [state.paused, dueAt] = [paused, now + TICK_MS];
      sendFrame();
    },
    disconnect: () => predictor.onFrame({ ...hero, nextDueAt: null }, now),
    error: () => (drawn.at(-1) ?? NaN) - hero.at[0],
    strides: () => drawn.slice(1).map((x, frame) => x - (drawn[frame] ?? NaN)),
    x: () => hero.at[0],
  };
}

type Conditions = Partial<Record<"delayMs" | "jitterMs" | "measuredMs" | "countdownMs", number>>;
interface Packet {
  at: number;
  deliver(): void;
}

function stopAndGo(game: ReturnType<typeof simulateMatch>, rounds: number) {
  for (let round = 0; round < rounds; round++) {
    game.steer(1, 0);
    game.run(70 + 37 * round);
    game.steer(0, 0);
    game.run(400);
  }
}

test.each([0, 100, 300])("with %i ms of delay, the hero moves in the frame after the key", (delayMs) => {
  const game = simulateMatch({ delayMs, jitterMs: 20 });
  for (let round = 0; round < 10; round++) {
    const [before, way] = [game.drawn.at(-1) ?? NaN, round % 2 ? 1 : -1];
    game.steer(way, 0);
    game.run(FRAME_MS);
    expect(Math.sign((game.drawn.at(-1) ?? NaN) - before)).toBe(way);
    game.run(200);
    game.steer(0, 0);
    game.run(607);
  }
});

test.each([0, 20, 50])("with %i ms of jitter, it never goes back or jumps, and stops where it should", (jitterMs) => {
  const game = simulateMatch({ jitterMs });
  stopAndGo(game, 15);
  expect(Math.min(...game.strides())).toBe(0);
  expect(Math.max(...game.strides())).toBeLessThan(14);
  expect(game.error()).toBeCloseTo(0);
});

test("inputs that come late lengthen the lead, and are hidden meanwhile", () => {
  const game = simulateMatch({ delayMs: 200, measuredMs: 20 });
  stopAndGo(game, 12);
  expect(Math.min(...game.strides())).toBe(0);
  expect(game.error()).toBeCloseTo(0);
});

test("a waggled stick sends one message a tick, and its last position counts", () => {
  const game = simulateMatch();
  for (let turn = 0; turn < 1000; turn++) {
    game.steer(turn % 3 ? 1 : -1, turn % 2);
    game.run(2);
  }
  game.steer(0, 0);
  game.run(500);
  expect(game.sent.length).toBeLessThanOrEqual(2000 / TICK_MS + 2);
  expect(game.sent.at(-1)?.move).toEqual([0, 0]);
  expect(game.error()).toBeCloseTo(0);
});

test("an attack during the cooldown is made on the first tick that allows it", () => {
  const game = simulateMatch();
  game.shoot("attack");
  game.run(60);
  game.shoot("attack");
  game.run(1500);
  expect(game.attacks.map((tick) => tick - (game.attacks[0] ?? NaN))).toEqual([0, COOLDOWN]);
});

test("a key that is held through the countdown acts when it ends", () => {
  const game = simulateMatch({ countdownMs: 3000 });
  game.steer(1, 0);
  game.run(2000);
  expect([game.sent, game.drawn.at(-1)]).toEqual([[], 9000]);
  game.run(1000);
  expect(game.x()).toBe(9000 + 8 * 25); // Nine ticks have been played, and it walks from the second.
});

test.each(["pause", "stall"])("through a %s the hero waits, and then walks on", (kind) => {
  const game = simulateMatch();
  const halt = (halted: boolean) => (kind === "pause" ? game.pause(halted) : (game.state.stalled = halted));
  game.steer(1, 0);
  game.run(500);
  halt(true);
  game.run(5000);
  expect(game.error()).toBeLessThan(400);
  halt(false);
  game.run(4000);
  expect(game.error()).toBeLessThan(100);
  game.steer(0, 0);
  game.run(500);
  expect(Math.min(...game.strides())).toBe(0);
  expect(game.error()).toBeCloseTo(0);
});

test("a stop that was lost with the connection is sent again", () => {
  const game = simulateMatch();
  game.steer(1, 0);
  game.run(500);
  game.state.cut = true;
  game.steer(0, 0);
  game.run(300);
  game.disconnect();
  game.state.cut = false;
  game.run(1000);
  const x = game.x();
  game.run(500);
  expect([game.x(), Math.round(game.error())]).toEqual([x, 0]);
});

test("a rush starts from where the hero is drawn, and follows the server", () => {
  const game = simulateMatch();
  game.steer(1, 0);
  game.run(500);
  game.shoot("cast");
  game.run(800);
  expect(Math.min(...game.strides())).toBe(0);
  expect(game.x()).toBeGreaterThan(11_000);
  expect(Math.abs(game.error())).toBeLessThan(450);
});

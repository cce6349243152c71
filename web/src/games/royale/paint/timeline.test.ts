import { expect, test } from "vitest";
import type { RoyaleView } from "../view";
import { Timeline, turnBetween } from "./timeline";

const VIEW = { heroes: [], cracked: [] } as unknown as RoyaleView;
const TICKS_PER_DRAW = 1 / 3;

test("uneven live frames are shown at an even pace, about two steps behind, each once", () => {
  const timeline = new Timeline(0, VIEW);
  const reached: number[] = [];
  const lags: number[] = [];
  let sent = 0;
  for (let draw = 1; draw <= 600; draw++) {
    const lateness = [0, 1.2, 0.3, 0.9][sent % 4] ?? 0;
    if (draw * TICKS_PER_DRAW >= sent + 1 + lateness) timeline.add(++sent, VIEW);
    const before = timeline.at;
    timeline.advance(TICKS_PER_DRAW, true, (frame) => reached.push(frame.step));
    if (draw < 100) continue;
    expect(Math.abs((timeline.at - before) / TICKS_PER_DRAW - 1)).toBeLessThan(0.2);
    lags.push(sent - before);
  }
  expect(lags.reduce((sum, lag) => sum + lag) / lags.length).toBeCloseTo(2, 1);
  expect(reached).toEqual(Array.from({ length: Math.floor(timeline.at) }, (_, index) => index + 1));
});

test("a paused replay comes to rest exactly on its frame", () => {
  const timeline = new Timeline(7, VIEW);
  timeline.add(8, VIEW);
  timeline.advance(0.5, false, () => {});
  expect([timeline.before.step, timeline.after.step, timeline.fraction]).toEqual([7, 8, 0.5]);
  timeline.advance(5, false, () => {});
  expect([timeline.at, timeline.before.step, timeline.fraction]).toEqual([8, 8, 0]);
});

test.each([49, 0, 200])("a seek from 50 to %i jumps there", (step) => {
  const timeline = new Timeline(50, VIEW);
  expect(timeline.add(step, VIEW)).toBe(false);
  expect([timeline.at, timeline.before.step, timeline.after.step]).toEqual([step, step, step]);
});

test("frames do not pile up in a hidden tab", () => {
  const timeline = new Timeline(0, VIEW);
  for (let step = 1; step <= 1000; step++) timeline.add(step, VIEW);
  expect(timeline.before.step).toBeGreaterThan(980);
});

test("a hero turns the short way round", () => {
  expect(turnBetween(0.1, 2 * Math.PI - 0.1, 0.5)).toBeCloseTo(0);
});

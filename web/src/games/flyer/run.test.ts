import { expect, test } from "vitest";
import { Run } from "./run";

function flown(keys: string) {
  const run = Run.against();
  for (const key of keys) run.tick(key === "1");
  return run;
}

test("reports come ten ticks at a time, and stop at the crash", () => {
  const run = flown("0".repeat(60));
  expect(run.flight.cause).toBe("ground");
  expect(run.reports).toEqual(["0000000000", "0000000000", "0000000"]);
});

test.each([
  ["1001", ["1001"]],
  ["1000000001", ["1000000001", ""]],
])("a run that is given up after %s ends in one short report", (keys, reports) => {
  const run = flown(keys);
  run.end("resigned");
  run.end("timeout");
  expect([run.reports, run.flight.cause]).toEqual([reports, "resigned"]);
});

test("with no course a run takes off, and stalls well before the first gate", () => {
  expect(flown("1".repeat(39)).stalled).toBe(false);
  const run = flown("1".repeat(40));
  expect(run.stalled).toBe(true);
  run.course = { match: 1, gaps: [100] };
  expect(run.stalled).toBe(false);
});

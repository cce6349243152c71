import { afterEach, expect, test, vi } from "vitest";
import { duration, endOfDay, localInput } from "./time";

vi.mock("@/shared/i18n", () => ({ locale: { value: "en" } }));
afterEach(() => vi.unstubAllEnvs());

test.each([
  [0, "0 seconds", "0 seconds"],
  [59.4, "59 seconds", "59 seconds"],
  [3600, "1 hour", "1 hour"],
  [6000, "1 hour 40 minutes", "2 hours"],
  [90_061, "1 day 1 hour", "1 day"],
])("%d seconds are %s, or roughly %s", (seconds, exact, rough) => {
  expect([duration(seconds), duration(seconds, true)]).toEqual([exact, rough]);
});

test("a deadline a week away is at 23:59 also when the clocks change in between", () => {
  vi.stubEnv("TZ", "America/New_York");
  const deadline = endOfDay("2027-03-10T17:00Z", 7);
  expect(deadline.toISOString()).toBe("2027-03-18T03:59:00.000Z");
  expect(localInput(deadline)).toBe("2027-03-17T23:59");
});

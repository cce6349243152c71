import { expect, test } from "vitest";
import { recordingName } from "./recordingName";

test("a recording is named by the local time, zero-padded", () => {
  expect(recordingName(new Date(2031, 0, 2, 3, 4, 5))).toBe("2031-01-02-03-04-05.json");
  expect(recordingName(new Date(2031, 11, 31, 23, 59, 0))).toBe("2031-12-31-23-59-00.json");
});

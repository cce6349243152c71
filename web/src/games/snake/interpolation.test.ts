import { expect, test } from "vitest";
import { interpolateBody } from "./interpolation";
import type { Cell } from "./view";

const row = (...columns: number[]) => columns.map((column): Cell => [1, column]);

test("head and tail are both half way at half time", () => {
  expect(interpolateBody(row(2, 1), row(3, 2), 0.5, false)).toEqual(row(2.5, 2, 1.5));
});

test("the tail of a growing snake stays", () => {
  expect(interpolateBody(row(2, 1), row(3, 2, 1), 0.5, false).at(-1)).toEqual([1, 1]);
});

test("a finished interpolation is the body itself", () => {
  expect(interpolateBody(row(2, 1), row(3, 2), 1, false)).toEqual(row(3, 2));
});

test("a crashed head stops short of the cell that it hit", () => {
  expect(interpolateBody(undefined, row(3, 2), 1, true)).toEqual(row(2.3, 2));
});

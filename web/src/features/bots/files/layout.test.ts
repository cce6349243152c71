/** Tests of the paths of a bot's files. */
import { expect, test, vi } from "vitest";
import { checkNewPaths, tidyPath } from "./layout";
import { treeRows } from "./tree";

vi.mock("./messages", () => ({ refusal: (key: string) => new Error(key) }));

test.each([
  ["../up.py", "outside"],
  ["/top.py", "outside"],
  ["a?.py", "character"],
  ["data/", "emptyPart"],
  ["lib/__pycache__/a.pyc", "leftOut"],
  ["蛇".repeat(67), "longPath"],
  ["lib/aux.py", "reserved"],
  ["bot.py", "exists"],
  ["BOT.py", "clash"],
  ["data", "clash"],
  ["bot.py/a", "clash"],
])("the path %s is refused as %s", (path, reason) => {
  expect(() => checkNewPaths([path], ["bot.py", "data/a.txt"])).toThrow(reason);
});

test("a typed path is tidied, and then accepted", () => {
  expect(tidyPath(" .\\data ／ 开局🐍.txt ")).toBe("data/开局🐍.txt");
  expect(() => checkNewPaths(["data/开局🐍.txt", "data2"], ["data/a.txt"])).not.toThrow();
});

test("a folder lists its files in natural order, and then its folders", () => {
  const rows = treeRows(["a/b/c", "z10", "a/z", "z9"]);
  expect(rows.map(({ path, parents }) => `${parents.length} ${path}`)).toEqual([
    "0 z9",
    "0 z10",
    "0 a",
    "1 a/z",
    "1 a/b",
    "2 a/b/c",
  ]);
});

/** Tests that a login never leads to another site. */
import { expect, test } from "vitest";
import { returnPath } from "./returnPath";

test.each(["/", "/bots/3", "/matches?who=mine"])("%s is kept", (path) => {
  expect(returnPath(path)).toBe(path);
});

test.each(["//a.example", "/\\a.example", "/\t/a.example", "https://a.example", "", null, undefined])(
  "%j leads home",
  (path) => {
    expect(returnPath(path)).toBe("/");
  },
);

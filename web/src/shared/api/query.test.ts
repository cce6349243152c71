/** Tests that the query client keeps users apart and misses no change. */
import { QueryObserver } from "@tanstack/vue-query";
import { expect, test, vi } from "vitest";
import { session } from "@/shared/session";
import { FETCHED_ONCE, invalidate, queryClient } from "./query";
import type { Schemas } from "./types";

vi.mock("@/shared/i18n", () => ({}));

const logIn = (id: number) => (session.value = { token: "", user: { id } } as Schemas["Session"]);

test.each([() => logIn(2), () => (session.value = null)])("a change of user drops the user's data", async (change) => {
  logIn(1);
  await queryClient.query({ queryKey: ["games"], queryFn: () => "public", ...FETCHED_ONCE });
  await queryClient.query({ queryKey: ["bots"], queryFn: () => "private", gcTime: Infinity });
  change();
  expect([queryClient.getQueryData(["games"]), queryClient.getQueryData(["bots"])]).toEqual(["public", undefined]);
});

test("changes during the first fetch cause one more fetch", async () => {
  let lines = 0;
  const queryFn = vi.fn(async () => lines);
  const observer = new QueryObserver(queryClient, { queryKey: ["chat"], queryFn });
  const unsubscribe = observer.subscribe(() => undefined);
  lines = 2;
  await Promise.all([invalidate(["chat"]), invalidate(["chat"])]);
  expect([observer.getCurrentResult().data, queryFn.mock.calls.length]).toEqual([2, 2]);
  unsubscribe();
});

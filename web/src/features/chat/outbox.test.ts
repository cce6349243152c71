/** Tests that chat lines go in order, and that none is lost. */
import { expect, test, vi } from "vitest";
import { ApiError } from "@/shared/api/errors";
import type { Schemas } from "@/shared/api/types";
import { session } from "@/shared/session";
import { outboxOf } from "./outbox";

vi.mock("@/shared/i18n", () => ({}));

const logIn = (id: number) => (session.value = { token: "", user: { id } } as Schemas["Session"]);
const textsOf = (calls: string[][]) => calls.map(([text]) => text);
const pause = (ms: number) => new Promise((done) => setTimeout(done, ms));

test("ten lines typed at once arrive in order, though the earlier ones are slower", async () => {
  const typed = [..."9876543210"];
  const arrived: string[] = [];
  const outbox = outboxOf("order", (text) => pause(Number(text)).then(() => arrived.push(text)));
  await Promise.all([...typed, " "].map((text) => outbox.send(text)));
  expect([arrived, outbox.lines]).toEqual([typed, []]);
});

test("a refused line and those behind it stay, with the reason, and go before the next", async () => {
  const problem = { code: "too_fast", message: "", message_zh: "", field: null };
  const post = vi.fn(async (text: string) => text).mockRejectedValueOnce(new ApiError(problem));
  const outbox = outboxOf("refusal", post);
  await Promise.all(["a", "b", "c"].map((text) => outbox.send(text)));
  expect([outbox.lines.map(({ text }) => text), outbox.problem]).toEqual([["a", "b", "c"], problem]);
  expect(outbox.remove(2)).toBe("b");
  await outboxOf("refusal", post).send("d");
  expect([textsOf(post.mock.calls), outbox.lines, outbox.problem]).toEqual([["a", "a", "c", "d"], [], undefined]);
});

test("one user's lines are neither sent nor shown as the next user's", async () => {
  logIn(1);
  const post = vi.fn(async (text: string) => text);
  const sent = Promise.all(["a", "b"].map((text) => outboxOf("users", post).send(text)));
  logIn(2);
  await sent;
  expect([textsOf(post.mock.calls), outboxOf("users", post).lines]).toEqual([["a"], []]);
});

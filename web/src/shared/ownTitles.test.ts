/** Tests of showing users their own titles. */
import { expect, test, vi } from "vitest";
import { ref } from "vue";
import { titleFor } from "./ownTitles";
import { userId } from "./session";

const BOTS = [
  { id: 1, title: "🐍 138" },
  { id: 2, title: "🐍 139" },
  { id: 3, title: "Go 139" },
];
vi.mock("./session", () => ({ userId: ref(7) }));
vi.mock("./api/client", () => ({ api: { GET: async () => BOTS }, unwrap: (call: unknown) => call }));

test("only the owner sees a title as typed, and never another bot's", async () => {
  const owner = { id: 7 };
  await expect.poll(() => titleFor(owner, { id: 2, title: "🐍 ***" })).toBe("🐍 139");
  expect(titleFor({ id: 8 }, { id: 2, title: "🐍 ***" })).toBe("🐍 ***");
  expect(titleFor(owner, { id: 9, title: "Go ***" })).toBe("Go ***");
  expect(titleFor(owner, { id: 1, title: "A* search" })).toBe("A* search");
  expect(titleFor(owner, { id: 1, title: null })).toBe("🐍 138");
  expect(titleFor(owner, { id: null, title: "Go ***" })).toBe("Go 139");
  expect(titleFor(owner, { id: null, title: "🐍 ***" })).toBe("🐍 ***");

  Object.assign(userId, { value: 8 });
  expect(titleFor({ id: 8 }, { id: 2, title: "🐍 ***" })).toBe("🐍 ***");
});

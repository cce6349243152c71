import { beforeEach, expect, test, vi } from "vitest";
import { effectScope } from "vue";
import { session } from "@/accounts/session";
import type { Schemas } from "@/api/types";
import type { Draft } from "./draft";
import { createEditing } from "./editing";

const api = vi.hoisted(() => ({ POST: vi.fn(), PUT: vi.fn() }));
vi.mock("@/api/client", () => ({ api, reply: (call: unknown) => call }));
vi.mock("@/i18n", () => ({}));

const START: Draft = { title: "Bot", description: "", language: "python", source: "start" };
const botWith = (source: string) => ({ ...START, id: 7, compiles: true, source }) as Schemas["Bot"];
const kept = new Map<string, string>();
vi.stubGlobal("localStorage", {
  getItem: (key: string) => kept.get(key) ?? null,
  setItem: (key: string, value: string) => kept.set(key, value),
  removeItem: (key: string) => kept.delete(key),
});

function logIn(username: string) {
  session.value = { token: "", user: { id: 1, username, avatar: "" } } as Schemas["Session"];
}

function openEditor(stored?: Schemas["Bot"]) {
  const scope = effectScope();
  const editing = scope.run(() => createEditing(START, stored, () => undefined)) as ReturnType<typeof createEditing>;
  return { ...editing, leave: () => scope.stop() };
}

/** The next POST runs `meanwhile`, as if during a slow compile, and then answers. */
function compileSlowly(source: string, meanwhile?: () => unknown) {
  api.POST.mockImplementationOnce(async () => {
    meanwhile?.();
    return botWith(source);
  });
}

beforeEach(() => {
  vi.resetAllMocks();
  kept.clear();
  logIn("first");
});

test("a bot saved while its author leaves is not offered again as the next new bot", async () => {
  const editor = openEditor();
  editor.draft.source = "mine";
  compileSlowly("mine", editor.leave);
  await editor.save();
  expect(openEditor().draft).toEqual(START);
});

test("a late first save spares what was typed since, for that bot and for the next", async () => {
  const editor = openEditor();
  compileSlowly("start", () => {
    editor.draft.source = "more";
    editor.leave();
    openEditor().draft.source = "another bot";
  });
  await editor.save();
  expect(openEditor(botWith("start")).draft.source).toBe("more");
  expect(openEditor().draft.source).toBe("another bot");
});

test("a draft is not shown to another user who has the same id on a fresh server", () => {
  openEditor().draft.source = "private";
  logIn("second");
  expect(openEditor().draft).toEqual(START);
});

test("a version is restored into an emptied editor, which could not be saved", async () => {
  const editor = openEditor(botWith("start"));
  Object.assign(editor.draft, { source: "\n", title: "Renamed" });
  api.PUT.mockRejectedValue(new Error("The code is empty"));
  compileSlowly("old");
  await editor.restore(1);
  expect(editor.draft).toMatchObject({ source: "old", title: "Renamed" });
});

test("code typed during a restore stays, as unsaved", async () => {
  const editor = openEditor(botWith("start"));
  compileSlowly("old", () => (editor.draft.source = "typed"));
  await editor.restore(1);
  expect([editor.draft.source, editor.changed.value]).toEqual(["typed", true]);
});

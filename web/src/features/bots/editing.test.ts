/** Tests that saves, conflicts and reloads lose no typed code. */
import { beforeEach, expect, test, vi } from "vitest";
import { effectScope } from "vue";
import { ApiError, clientError } from "@/shared/api/errors";
import type { Schemas } from "@/shared/api/types";
import { session } from "@/shared/session";
import { draftOf, type Draft } from "./draft";
import { createEditing } from "./editing";

const api = vi.hoisted(() => ({ GET: vi.fn(), POST: vi.fn(), PUT: vi.fn() }));
vi.mock("@/shared/api/client", () => ({ api, unwrap: async (call: unknown) => call }));
vi.mock("@/shared/i18n", () => ({ inBothLanguages: () => ({}) }));

const START: Draft = { title: "Bot", description: "", language: "python", source: "start" };
const botWith = (source: string, version = 1) =>
  ({ ...START, id: 7, compiles: true, source, version }) as Schemas["Bot"];

/** Make a fake Storage. Like the real one, it lists its keys as its own properties. */
function newStorage(): Record<string, string> {
  const items: Record<string, string> = Object.create({
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => (items[key] = value),
    removeItem: (key: string) => Reflect.deleteProperty(items, key),
  });
  return items;
}

const switchTab = (session = newStorage()) => (vi.stubGlobal("sessionStorage", session), session);

function logIn(username: string) {
  session.value = { token: "", user: { id: 1, username, avatar: "" } } as Schemas["Session"];
}

function openEditor(stored?: Schemas["Bot"]) {
  const scope = effectScope();
  api.GET.mockResolvedValue(stored);
  const opened = { start: draftOf(stored ?? START), stored };
  const editing = scope.run(() => createEditing(opened, () => undefined)) as ReturnType<typeof createEditing>;
  return { ...editing, leave: () => scope.stop() };
}

/** The next POST runs `meanwhile`, as if during a slow compile, and then answers. */
function compileSlowly(source: string, meanwhile?: () => unknown, version = 1) {
  api.POST.mockImplementationOnce(async () => {
    meanwhile?.();
    return botWith(source, version);
  });
}

beforeEach(() => {
  vi.resetAllMocks();
  vi.stubGlobal("localStorage", newStorage());
  switchTab();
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

test.each([botWith("start"), undefined])("a save that was stored despite a cancel is taken as saved", async (bot) => {
  const editor = openEditor(bot);
  const [stored, save] = [botWith("mine", bot ? 2 : 1), bot ? api.PUT : api.POST];
  if (!bot) api.GET.mockResolvedValue([]);
  editor.draft.source = "mine";
  save.mockImplementationOnce(async () => {
    api.GET.mockImplementation(async (path) => (path === "/api/v1/bots" ? [stored] : stored));
    editor.draft.source = "typed on";
    throw clientError("state.cancelled");
  });
  await Promise.all([editor.save(), editor.cancelSave()]);
  expect([editor.bot.value, editor.draft.source, editor.conflict.value]).toEqual([stored, "typed on", false]);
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
  compileSlowly("old", undefined, 2);
  await editor.restore(1);
  expect(editor.draft).toMatchObject({ source: "old", title: "Renamed" });
});

test("code typed during a restore stays, as unsaved", async () => {
  const editor = openEditor(botWith("start"));
  compileSlowly("old", () => (editor.draft.source = "typed"), 2);
  await editor.restore(1);
  expect([editor.draft.source, editor.changed.value]).toEqual(["typed", true]);
});

test.each([botWith("start"), undefined])("two tabs each get their own draft back", (bot) => {
  const tabs = ["one", "two"].map((source) => {
    const session = switchTab();
    const editor = openEditor(bot);
    expect(editor.draft).toEqual(START);
    editor.draft.source = source;
    return { source, session, editor };
  });
  for (const { editor } of tabs) editor.leave();
  for (const { source, session } of tabs) {
    switchTab(session);
    const { draft, drafts } = openEditor(bot);
    expect([draft.source, drafts.others.value.length]).toEqual([source, 1]);
  }
});

test("a title saved elsewhere is merged with the code typed here, even if it wins the race", async () => {
  const editor = openEditor(botWith("start"));
  editor.draft.source = "mine";
  api.PUT.mockImplementationOnce(async () => {
    api.GET.mockResolvedValue({ ...botWith("start"), title: "Newer" });
    throw new ApiError({ code: "bot_changed", message: "", message_zh: "", field: null });
  }).mockResolvedValue(botWith("mine", 2));
  await editor.save();
  const expected = { source: "mine", title: "Newer", base_title: "Newer", base_version: 1 };
  expect(api.PUT.mock.lastCall?.[1].body).toMatchObject(expected);
});

test("a conflict outlasts a reload, and nothing is saved or run meanwhile", async () => {
  const editor = openEditor(botWith("start"));
  editor.draft.source = "mine";
  editor.leave();
  openEditor(botWith("theirs", 2)).leave();
  const again = openEditor(botWith("theirs", 2));
  await expect(again.compiled()).rejects.toMatchObject({ problem: { code: "source.conflict" } });
  expect([again.draft.source, api.PUT.mock.calls]).toEqual(["mine", []]);
});

test("a stale tab takes in newer code, and does not run it unseen", async () => {
  const editor = openEditor(botWith("start"));
  api.GET.mockResolvedValue(botWith("theirs", 2));
  await expect(editor.compiled()).rejects.toMatchObject({ problem: { code: "source.updated" } });
  expect([editor.draft.source, await editor.compiled()]).toEqual(["theirs", 7]);
});

test.each([1, 2])("a draft of release 0.2.0 opens over version %i, as a conflict if it may be stale", (version) => {
  localStorage.setItem("kob.draft.1.first.7", JSON.stringify({ ...START, source: "old draft" }));
  const { draft, conflict } = openEditor(botWith("start", version));
  expect([draft.source, conflict.value]).toEqual(["old draft", version > 1]);
});

test("a draft stays where it is while the browser has no room to move it", () => {
  localStorage.setItem("kob.draft.1.first.7", JSON.stringify({ ...START, source: "old draft" }));
  vi.spyOn(console, "warn").mockReturnValue();
  Object.getPrototypeOf(localStorage).setItem = () => expect.unreachable("full");
  expect(openEditor(botWith("start")).drafts.unstored.value).toBe(true);
  expect(Object.keys(localStorage)).toEqual(["kob.draft.1.first.7"]);
});

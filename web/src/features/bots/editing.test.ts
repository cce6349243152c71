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

const START: Draft = { title: "Bot", description: "", language: "python", source: "start", files: [] };
/** Make a stored file whose hash is its text. */
const storedFile = (path: string, text: string) => ({ path, sha256: text, size: text.length });
const botWith = (source: string, version = 1, files: Record<string, string> = {}) =>
  ({
    ...START,
    id: 7,
    compiles: true,
    source,
    version,
    files: Object.entries(files).map((file) => storedFile(...file)),
  }) as Schemas["Bot"];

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

function serve(bot?: Schemas["Bot"]) {
  api.GET.mockImplementation(async (path, options) =>
    path.includes("bot-files") ? new Blob([options.params.path.sha256]) : bot,
  );
}

function openEditor(stored?: Schemas["Bot"]) {
  const scope = effectScope();
  serve(stored);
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

test.each([2, 3])("a draft from before bots had files opens over version %i, and spares the files", (version) => {
  const old = { title: "Bot", description: "", language: "python", source: "old draft", base: { version: 2 } };
  localStorage.setItem("kob.draft.1.first.7#1-2", JSON.stringify(old));
  const { draft, conflict } = openEditor(botWith("start", version, { "a.py": "a" }));
  expect([draft.source, draft.files, conflict.value]).toEqual(["old draft", [storedFile("a.py", "a")], version > 2]);
});

const textsOf = ({ files }: Draft) =>
  Object.fromEntries(files.map((file) => [file.path, "text" in file ? file.text : file.sha256]));
const typed = (files: Record<string, string>) => Object.entries(files).map(([path, text]) => ({ path, text }));

test.each(["while open", "across a reload"])("changes to different files merge %s", async (when) => {
  let editor = openEditor(botWith("start", 1, { mine: "1", theirs: "2", dropped: "3", removed: "4" }));
  editor.draft.source = "my entry";
  editor.draft.files = [
    ...typed({ mine: "typed", constructor: "new" }),
    storedFile("theirs", "2"),
    storedFile("removed", "4"),
  ];
  const pushed = botWith("start", 2, { mine: "1", theirs: "pushed", dropped: "3", added: "5" });
  serve(pushed);
  if (when === "while open") await editor.refresh();
  else editor = (editor.leave(), openEditor(pushed));
  expect([editor.draft.source, editor.conflict.value]).toEqual(["my entry", false]);
  expect(textsOf(editor.draft)).toEqual({ mine: "typed", constructor: "new", theirs: "pushed", added: "5" });
});

test.each([
  ["changed on both sides", { a: "mine" }, { a: "theirs" }, true],
  ["changed here and deleted there", { a: "mine" }, {}, true],
  ["deleted here and changed there", {}, { a: "theirs" }, true],
  ["changed alike on both sides", { a: "same" }, { a: "same" }, false],
  ["deleted on both sides", {}, {}, false],
])("a file that is %s", async (_, mine, theirs, conflicts) => {
  const editor = openEditor(botWith("start", 1, { a: "base" }));
  editor.draft.files = typed({ ...mine, b: "only here" });
  serve(botWith("start", 2, theirs));
  await editor.refresh();
  expect([editor.conflict.value, textsOf(editor.draft)]).toEqual([conflicts, { ...mine, b: "only here" }]);
  editor.takeSaved();
  expect([editor.conflict.value, textsOf(editor.draft)]).toEqual([false, { ...theirs, b: "only here" }]);
});

test("a save uploads only the changed files, and what is typed meanwhile stays unsaved", async () => {
  const editor = openEditor(botWith("start", 1, { a: "1", b: "2" }));
  editor.draft.files = typed({ a: "1", b: "sent" });
  api.POST.mockImplementationOnce(async (_, { body }) => {
    editor.draft.files = typed({ a: "1", b: "typed on" });
    return storedFile("", await body.text());
  });
  api.PUT.mockResolvedValue(botWith("start", 2, { a: "1", b: "sent" }));
  await editor.save();
  expect(api.PUT.mock.lastCall?.[1].body.files).toEqual([storedFile("a", "1"), storedFile("b", "sent")]);
  expect([editor.changed.value, textsOf(editor.draft)]).toEqual([true, { a: "1", b: "typed on" }]);
});

test("a file that was changed elsewhere is not run unseen", async () => {
  const editor = openEditor(botWith("start", 1, { a: "1" }));
  serve(botWith("start", 2, { a: "2" }));
  await expect(editor.compiled()).rejects.toMatchObject({ problem: { code: "source.updated" } });
});

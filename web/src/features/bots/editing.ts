/** The editor's state: saving, conflicts with other tabs and devices, and restoring versions. */
import { createInjectionState } from "@vueuse/core";
import { ref, shallowRef, watch } from "vue";
import { api, unwrap } from "@/shared/api/client";
import { clientError, hasCode, isCancelled, problemOf } from "@/shared/api/errors";
import type { Problem, Schemas } from "@/shared/api/types";
import { refreshOwnTitles } from "@/shared/ownTitles";
import { createCanceller } from "@/shared/waiting/cancel";
import { createDraftState, draftOf, codeOf, sameCode, sameFiles, type Draft } from "./draft";
import { usePersistence } from "./drafts/persistence";
import type { StoredDraft } from "./drafts/store";
import { loadSavedTexts, storeTyped } from "./files/contents";

type Bot = Schemas["Bot"];
/** A draft whose files the server has. */
type Upload = Draft & Pick<Bot, "files">;

export interface Opened {
  start: Draft;
  stored?: Bot;
  /** The game of a new bot. Without one, it is the default game. */
  game?: string;
  /** The id of a deleted bot, of which only drafts are left. */
  deletedId?: number;
}

const fetchBots = () => unwrap(api.GET("/api/v1/bots"));
const fetchBot = (bot_id: number) => unwrap(api.GET("/api/v1/bots/{bot_id}", { params: { path: { bot_id } } }));

/** Whether a bot is what a save sent. The server trims the texts. */
const holds = (bot: Bot, sent: Draft) =>
  sameCode(bot, sent) && bot.title.trim() === sent.title.trim() && bot.description.trim() === sent.description.trim();

export function createEditing({ start, stored, game: chosenGame, deletedId }: Opened, onCreated: (id: number) => void) {
  const game = stored?.game ?? chosenGame;
  const state = createDraftState(start, stored);
  const { bot, clean, draft, changed, conflict, theirs } = state;
  const drafts = usePersistence(state, String(stored?.id ?? deletedId ?? (game ? `new.${game}` : "new")), game);
  const saving = ref(false);
  /** The message that the next version is saved with. */
  const message = ref("");
  const saveProblem = shallowRef<Problem>();
  /** The bot was deleted elsewhere, so the next save creates one. */
  const deleted = ref(deletedId !== undefined);
  /** The editor has just taken in what was saved elsewhere. */
  const updated = ref(false);
  /** The two sides of a conflict are shown. */
  const comparing = ref(false);
  let lastSave: Promise<unknown> = Promise.resolve();
  // Only the Cancel button aborts a save. Leaving the page does not.
  const canceller = createCanceller();
  /** The save that was cancelled last, which the server may have stored all the same. */
  let cancelled: { body: Draft; olderBots?: { id: number }[] } | undefined;

  watch(changed, () => changed.value && (updated.value = false), { flush: "sync" });
  watch(conflict, () => (comparing.value = false), { flush: "sync" });

  /** Take in a save that this editor has made. */
  function markSaved(latest: Bot, body: Draft) {
    const created = !bot.value;
    if (latest.version !== bot.value?.version) message.value = "";
    bot.value = latest;
    // What was sent counts as saved, so anything typed during the compile is still unsaved.
    clean.value = body;
    cancelled = undefined;
    deleted.value = updated.value = false;
    state.resolveConflicts();
    drafts.saved(latest.id);
    refreshOwnTitles();
    if (created) onCreated(latest.id);
    return latest;
  }

  /** Look for the bot that a cancelled first save may have created, or the next save would create another. */
  async function findCreated() {
    if (!cancelled?.olderBots) return;
    const { body, olderBots } = cancelled;
    for (const { id } of await fetchBots()) {
      const found = !olderBots.some((older) => older.id === id) && (await fetchBot(id));
      if (found && (!game || found.game === game) && holds(found, body)) return void markSaved(found, body);
    }
  }

  /** Merge in what was saved elsewhere, and notice a deletion. */
  async function fetchLatest() {
    if (!bot.value) return findCreated();
    try {
      const latest = await fetchBot(bot.value.id);
      await loadSavedTexts(latest.files, draft.files);
      if (cancelled && holds(latest, cancelled.body)) markSaved(latest, cancelled.body);
      else if (state.merge(latest)) updated.value = true;
    } catch (error) {
      if (!hasCode(error, "no_such_bot")) throw error;
      bot.value = undefined;
      deleted.value = true;
    }
  }

  /** Return the bot as the server has it. Throws if it was deleted or conflicts with the draft. */
  async function current(): Promise<Bot> {
    await fetchLatest();
    if (!bot.value) throw clientError("source.deleted");
    comparing.value = conflict.value;
    if (conflict.value) throw clientError("source.conflict");
    return bot.value;
  }

  function whileSaving<Outcome>(work: Promise<Outcome>) {
    saving.value = true;
    return work.finally(() => (saving.value = false));
  }

  /** Create the bot, or change it if it is still as it was `before`. */
  function sendBot(upload: Upload, before: Bot | undefined, signal: AbortSignal) {
    const body = { ...upload, message: message.value };
    if (!before) return unwrap(api.POST("/api/v1/bots", { body: { ...body, game }, signal }));
    const base = { base_version: before.version, base_title: before.title, base_description: before.description };
    const params = { path: { bot_id: before.id } };
    return unwrap(api.PUT("/api/v1/bots/{bot_id}", { params, body: { ...body, ...base }, signal }));
  }

  /** Save the draft. With `toRun`, throw if code that the author has not seen was saved elsewhere. */
  async function send(signal: AbortSignal, evenUnchanged: boolean, toRun = false): Promise<Bot> {
    const known = clean.value;
    if (!bot.value) await findCreated();
    const before = bot.value && (await current());
    if (toRun && !sameCode(clean.value, known) && updated.value) throw clientError("source.updated");
    if (before && !changed.value && !evenUnchanged) return before;
    const typed = draftOf(state.edits.value);
    saveProblem.value = undefined;
    const olderBots = before ? undefined : await fetchBots();
    let body: Upload | undefined;
    try {
      body = { ...typed, files: await whileSaving(storeTyped(typed.files, signal)) };
      return markSaved(await whileSaving(sendBot(body, before, signal)), body);
    } catch (error) {
      if (body && isCancelled(error)) cancelled = { body, olderBots };
      // Another save came first. The next round merges its change, or shows the conflict.
      if (before && (hasCode(error, "bot_changed") || hasCode(error, "no_such_bot")))
        return send(signal, evenUnchanged, toRun);
      throw error;
    }
  }

  /** Run saves and fetches one at a time, or a new bot could be created twice. */
  function enqueue<Outcome>(work: (signal: AbortSignal) => Promise<Outcome>): Promise<Outcome> {
    const signal = canceller.signal();
    const mine = lastSave.then(() => work(signal));
    lastSave = mine.catch(() => undefined);
    return mine;
  }

  const saved = (evenUnchanged: boolean, toRun = false) => enqueue((signal) => send(signal, evenUnchanged, toRun));

  /** Save, and show any error. Unchanged code that failed is compiled again, since a compile can also time out. */
  const save = () =>
    saved(!bot.value?.compiles && !saving.value).catch((error) => {
      // These two have notes of their own.
      const noted = hasCode(error, "source.conflict") || hasCode(error, "source.deleted");
      saveProblem.value = noted || isCancelled(error) ? undefined : problemOf(error);
    });

  /** Fetch the latest bot in the background. A failure is not shown, since the next save checks again. */
  const refresh = () => enqueue(fetchLatest).catch(() => undefined);

  /** Cancel the save in flight and those behind it. It may have been stored already, so the bot is read again. */
  function cancelSave() {
    canceller.cancel();
    return refresh();
  }

  /** Save, and return the id of a bot that plays exactly the code in the editor. */
  async function compiled(): Promise<number> {
    const { id, compiles } = await saved(false, true);
    if (!compiles) throw clientError("source.uncompiled");
    return id;
  }

  /** Restore a version. Unsaved code is saved as a version first, so nothing is lost. */
  async function sendRestore(signal: AbortSignal, number: number) {
    const emptied = !!bot.value && !draft.source.trim();
    // The save of an empty entry point would be refused. Only changes to the other files are worth keeping.
    if (emptied && !sameFiles(draft, clean.value) && !drafts.setAside()) return;
    const typed = codeOf(draft);
    const { id, version } = emptied ? await current() : await send(signal, false);
    const params = { path: { bot_id: id, number }, query: { base_version: version } };
    const call = api.POST("/api/v1/bots/{bot_id}/versions/{number}/restore", { params, signal });
    const latest = await whileSaving(unwrap(call));
    const untouched = sameCode(draft, typed);
    state.merge(latest);
    state.resolveConflicts();
    drafts.restored.value = false;
    // The author may have closed the dialog during the compile and typed on. That text is kept.
    if (untouched) Object.assign(draft, codeOf(latest));
  }

  const restore = (number: number) => enqueue((signal) => sendRestore(signal, number));

  function discard() {
    state.reset();
    drafts.restored.value = false;
  }

  function keepMine() {
    state.resolveConflicts();
    return save();
  }

  /** Give up the changes that conflict. Those to other files stay. */
  function takeSaved() {
    if (!drafts.setAside()) return;
    state.takeTheirs();
    drafts.restored.value = false;
  }

  const takeDraft = (other: StoredDraft) => drafts.setAside() && drafts.resume(other);

  /** The template in the editor. While it is unedited, a change of language swaps it for another. */
  const template = ref(stored ? undefined : start.source);
  const holdsOwnCode = () => draft.source.trim() !== "" && draft.source !== template.value;

  return {
    bot,
    game,
    draft,
    clean,
    template,
    holdsOwnCode,
    message,
    changed,
    drafts,
    conflict,
    theirs,
    edits: state.edits,
    preview: state.preview,
    comparing,
    deleted,
    updated,
    saving,
    saveProblem,
    save,
    cancelSave,
    compiled,
    restore,
    refresh,
    discard,
    keepMine,
    takeSaved,
    takeDraft,
  };
}

const [provideEditing, injectEditing] = createInjectionState(createEditing);
export { provideEditing };

/** Give a part of the editor the bot that is being edited, and its draft. */
export function useEditing() {
  const editing = injectEditing();
  if (!editing) throw new Error("Only the parts of the bot editor have a bot to edit");
  return editing;
}

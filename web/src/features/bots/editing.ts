/** The editor's state: saving, conflicts with other tabs and devices, and restoring versions. */
import { createInjectionState } from "@vueuse/core";
import { ref, shallowRef, watch } from "vue";
import { api, unwrap } from "@/shared/api/client";
import { clientError, hasCode, problemOf } from "@/shared/api/errors";
import type { Problem, Schemas } from "@/shared/api/types";
import { createDraftState, draftOf, type Draft } from "./draft";
import { usePersistence } from "./drafts/persistence";
import type { StoredDraft } from "./drafts/store";

type Bot = Schemas["Bot"];

export interface Opened {
  start: Draft;
  stored?: Bot;
  /** The game of a new bot. Without one, it is the default game. */
  game?: string;
  /** The id of a deleted bot, of which only drafts are left. */
  deletedId?: number;
}

export function createEditing({ start, stored, game: chosenGame, deletedId }: Opened, onCreated: (id: number) => void) {
  const game = stored?.game ?? chosenGame;
  const state = createDraftState(start, stored);
  const { bot, clean, draft, changed, conflict } = state;
  const drafts = usePersistence(state, String(stored?.id ?? deletedId ?? (game ? `new.${game}` : "new")), game);
  const saving = ref(false);
  const saveProblem = shallowRef<Problem>();
  /** The bot was deleted elsewhere, so the next save creates one. */
  const deleted = ref(deletedId !== undefined);
  /** The editor has just taken in what was saved elsewhere. */
  const updated = ref(false);
  /** The two sides of a conflict are shown. */
  const comparing = ref(false);
  let lastSave: Promise<unknown> = Promise.resolve();

  watch(changed, () => changed.value && (updated.value = false), { flush: "sync" });
  watch(conflict, () => (comparing.value = false), { flush: "sync" });

  /** Merge in what was saved elsewhere, and notice a deletion. */
  async function fetchLatest() {
    if (!bot.value) return;
    try {
      const latest = await unwrap(api.GET("/api/v1/bots/{bot_id}", { params: { path: { bot_id: bot.value.id } } }));
      if (state.merge(latest)) updated.value = true;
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

  /** Save the draft. With `toRun`, throw if code that the author has not seen was saved elsewhere. */
  async function send(evenUnchanged: boolean, toRun = false): Promise<Bot> {
    const known = clean.value.source;
    const before = bot.value && (await current());
    if (toRun && clean.value.source !== known && updated.value) throw clientError("source.updated");
    if (before && !changed.value && !evenUnchanged) return before;
    const body = draftOf(draft);
    saving.value = true;
    saveProblem.value = undefined;
    const call = before
      ? api.PUT("/api/v1/bots/{bot_id}", {
          params: { path: { bot_id: before.id } },
          body: {
            ...body,
            base_version: before.version,
            base_title: before.title,
            base_description: before.description,
          },
        })
      : api.POST("/api/v1/bots", { body: { ...body, game } });
    try {
      bot.value = await unwrap(call).finally(() => (saving.value = false));
    } catch (error) {
      // Another save came first. The next round merges its change, or shows the conflict.
      if (before && (hasCode(error, "bot_changed") || hasCode(error, "no_such_bot"))) return send(evenUnchanged, toRun);
      throw error;
    }
    // What was sent counts as saved, so anything typed during the compile is still unsaved.
    clean.value = body;
    deleted.value = updated.value = false;
    state.resolveConflicts();
    drafts.saved(bot.value.id);
    if (!before) onCreated(bot.value.id);
    return bot.value;
  }

  /** Run saves and fetches one at a time, or a new bot could be created twice. */
  function enqueue<Outcome>(work: () => Promise<Outcome>): Promise<Outcome> {
    const mine = lastSave.then(work);
    lastSave = mine.catch(() => undefined);
    return mine;
  }

  const saved = (evenUnchanged: boolean, toRun = false) => enqueue(() => send(evenUnchanged, toRun));

  /** Save, and show any error. Unchanged code that failed is compiled again, since a compile can also time out. */
  const save = () =>
    saved(!bot.value?.compiles && !saving.value).catch((error) => {
      // These two have notes of their own.
      const noted = hasCode(error, "source.conflict") || hasCode(error, "source.deleted");
      saveProblem.value = noted ? undefined : problemOf(error);
    });

  /** Fetch the latest bot in the background. A failure is not shown, since the next save checks again. */
  const refresh = () => enqueue(fetchLatest).catch(() => undefined);

  /** Save, and return the id of a bot that plays exactly the code in the editor. */
  async function compiled(): Promise<number> {
    const { id, compiles } = await saved(false, true);
    if (!compiles) throw clientError("source.uncompiled");
    return id;
  }

  /** Restore a version. Unsaved code is saved as a version first, so nothing is lost. */
  async function sendRestore(number: number) {
    const [typed, emptied] = [draft.source, !draft.source.trim()];
    // An emptied editor has nothing to lose, and its save would be refused.
    const { id, version } = bot.value && emptied ? await current() : await send(false);
    const params = { path: { bot_id: id, number }, query: { base_version: version } };
    const latest = await unwrap(api.POST("/api/v1/bots/{bot_id}/versions/{number}/restore", { params }));
    state.merge(latest);
    state.resolveConflicts();
    drafts.restored.value = false;
    // The author may have closed the dialog during the compile and typed on. That text is kept.
    if (draft.source === typed) Object.assign(draft, { language: latest.language, source: latest.source });
  }

  const restore = (number: number) => enqueue(() => sendRestore(number));

  function discard() {
    state.reset();
    drafts.restored.value = false;
  }

  function keepMine() {
    state.resolveConflicts();
    return save();
  }

  const takeSaved = () => drafts.setAside() && discard();
  const takeDraft = (other: StoredDraft) => drafts.setAside() && drafts.resume(other);

  /** The template in the editor. While it is unedited, a change of language swaps it for another. */
  const template = ref(stored ? undefined : start.source);

  return {
    bot,
    game,
    draft,
    clean,
    template,
    changed,
    drafts,
    conflict,
    comparing,
    deleted,
    updated,
    saving,
    saveProblem,
    save,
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

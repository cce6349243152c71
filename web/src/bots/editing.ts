import { createInjectionState } from "@vueuse/core";
import { ref, shallowRef } from "vue";
import { api, reply } from "@/api/client";
import { problemOf, refusal } from "@/api/refusal";
import type { Problem, Schemas } from "@/api/types";
import { draftOf, useDraft, type Draft } from "./draft";

type Bot = Schemas["Bot"];

/** A new bot is for `chosenGame`, or else for the front door. */
export function createEditing(
  start: Draft,
  stored: Bot | undefined,
  onCreated: (id: number) => void,
  chosenGame?: string,
) {
  const game = stored?.game ?? chosenGame;
  const bot = shallowRef(stored);
  const clean = shallowRef(start);
  const { draft, changed, restored, refile, discard } = useDraft(() => bot.value?.id, clean, game);
  const saving = ref(false);
  const saveProblem = shallowRef<Problem>();
  let lastSave: Promise<unknown> = Promise.resolve();

  async function send(evenUnchanged: boolean): Promise<Bot> {
    if (bot.value && !changed.value && !evenUnchanged) return bot.value;
    const body = draftOf(draft);
    const id = bot.value?.id;
    saving.value = true;
    saveProblem.value = undefined;
    const call = id
      ? api.PUT("/api/v1/bots/{bot_id}", { params: { path: { bot_id: id } }, body })
      : api.POST("/api/v1/bots", { body: { ...body, game } });
    bot.value = await reply(call).finally(() => (saving.value = false));
    // What was sent, not the reply: anything typed during the compile is still unsaved.
    clean.value = body;
    restored.value = false;
    refile();
    if (!id) onCreated(bot.value.id);
    return bot.value;
  }

  /** One at a time, or a new bot could be created twice. */
  function inTurn<Outcome>(work: () => Promise<Outcome>): Promise<Outcome> {
    const mine = lastSave.then(work);
    lastSave = mine.catch(() => undefined);
    return mine;
  }

  const saved = (evenUnchanged = false) => inTurn(() => send(evenUnchanged));

  /** Unchanged code that failed is compiled again, since a compile can also run out of time. */
  const save = () =>
    saved(!bot.value?.compiles && !saving.value).catch((error) => (saveProblem.value = problemOf(error)));

  /** The id of a bot that plays exactly the code in the editor. */
  async function compiled(): Promise<number> {
    const { id, compiles } = await saved();
    if (!compiles) throw refusal("source.uncompiled");
    return id;
  }

  /** Unsaved code becomes a version first, so nothing is lost. */
  async function sendRestore(number: number) {
    const replaced = draft.source;
    // An emptied editor has nothing to lose, and its save would be refused.
    const { id } = bot.value && !replaced.trim() ? bot.value : await send(false);
    const path = { bot_id: id, number };
    bot.value = await reply(api.POST("/api/v1/bots/{bot_id}/versions/{number}/restore", { params: { path } }));
    const { language, source } = bot.value;
    clean.value = { ...clean.value, language, source };
    restored.value = false;
    // The dialog may have been closed during the compile, and the typing gone on.
    if (draft.source === replaced) Object.assign(draft, { language, source });
  }

  const restore = (number: number) => inTurn(() => sendRestore(number));

  /** The template in the editor, which may be swapped for another for as long as nobody has touched it. */
  const template = ref(stored ? undefined : start.source);

  return {
    bot,
    game,
    draft,
    clean,
    template,
    changed,
    restored,
    saving,
    saveProblem,
    save,
    compiled,
    restore,
    discard,
  };
}

const [provideEditing, injectEditing] = createInjectionState(createEditing);
export { provideEditing };

/** The bot in the editor and its draft, for the editor's parts. */
export function useEditing() {
  const editing = injectEditing();
  if (!editing) throw new Error("Only the parts of the bot editor have a bot to edit");
  return editing;
}

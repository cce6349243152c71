import { createInjectionState } from "@vueuse/core";
import { ref, shallowRef } from "vue";
import { api, reply } from "@/api/client";
import { problemOf, refusal } from "@/api/refusal";
import type { Problem, Schemas } from "@/api/types";
import { draftOf, useDraft, type Draft } from "./draft";

type Bot = Schemas["Bot"];

function createEditing(start: Draft, stored: Bot | undefined, onCreated: (id: number) => void) {
  const bot = shallowRef(stored);
  const clean = shallowRef(start);
  const { draft, changed, restored, move, discard } = useDraft(() => bot.value?.id, clean);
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
      : api.POST("/api/v1/bots", { body });
    bot.value = await reply(call).finally(() => (saving.value = false));
    // What was sent, not the reply: anything typed during the compile is still unsaved.
    clean.value = body;
    restored.value = false;
    if (!id) {
      move();
      onCreated(bot.value.id);
    }
    return bot.value;
  }

  /** One at a time, or a new bot could be created twice. */
  function saved(evenUnchanged = false): Promise<Bot> {
    const mine = lastSave.then(() => send(evenUnchanged));
    lastSave = mine.catch(() => undefined);
    return mine;
  }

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
  async function restore(number: number) {
    const path = { bot_id: (await saved()).id, number };
    bot.value = await reply(api.POST("/api/v1/bots/{bot_id}/versions/{number}/restore", { params: { path } }));
    clean.value = draftOf(bot.value);
    discard();
  }

  /** The template in the editor, which may be swapped for another for as long as nobody has touched it. */
  const template = ref(stored ? undefined : start.source);

  return { bot, draft, clean, template, changed, restored, saving, saveProblem, save, compiled, restore, discard };
}

const [provideEditing, injectEditing] = createInjectionState(createEditing);
export { provideEditing };

/** The bot in the editor and its draft, for the editor's parts. */
export function useEditing() {
  const editing = injectEditing();
  if (!editing) throw new Error("Only the parts of the bot editor have a bot to edit");
  return editing;
}

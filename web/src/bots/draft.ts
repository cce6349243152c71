import { computed, reactive, ref, watch, watchEffect, type Ref } from "vue";
import { user } from "@/accounts/session";
import { api, reply } from "@/api/client";
import type { Schemas } from "@/api/types";

export type Draft = Required<Schemas["BotDraft"]>;

const FIELDS = ["title", "description", "language", "source"] as const;

export const draftOf = ({ title, description, language, source }: Draft): Draft => ({
  title,
  description,
  language,
  source,
});

export function fetchTemplate(language: string, game?: string) {
  return reply(api.GET("/api/v1/languages/{language}/template", { params: { path: { language }, query: { game } } }));
}

const prefixOf = (owner?: number) => `kob.draft.${owner}.`;

export function forgetDrafts(owner: number) {
  for (const key of Object.keys(localStorage)) if (key.startsWith(prefixOf(owner))) localStorage.removeItem(key);
}

/** Storage may be full or switched off, which must not stop the typing. */
function stored<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch (error) {
    console.warn(error);
  }
}

/** What is being typed. While it differs from `clean` it is kept in the browser, for this user and this bot. */
export function useDraft(botId: () => number | undefined, clean: Ref<Draft>, game?: string) {
  // Read once, so that an expiring login cannot move the draft.
  // With the name, since a server that starts afresh gives the same ids to other people.
  const owner = user.value?.id;
  let prefix = `${prefixOf(user.value?.id)}${user.value?.username}.`;
  let key = prefix + (botId() ?? (game ? `new.${game}` : "new"));
  // After a rename, device/drafts.ts has moved what was stored.
  watch(user, (now) => {
    if (!now || now.id !== owner) return;
    const rest = key.slice(prefix.length);
    prefix = `${prefixOf(owner)}${now.username}.`;
    key = prefix + rest;
  });

  const kept = stored((storage): Draft | null => JSON.parse(storage.getItem(key) ?? "null"));
  const draft = reactive(draftOf(kept ?? clean.value));
  const changed = computed(() => FIELDS.some((field) => draft[field] !== clean.value[field]));
  const restored = ref(changed.value);
  const text = computed(() => JSON.stringify(draftOf(draft)));
  const keep = () => stored((storage) => (changed.value ? storage.setItem(key, text.value) : storage.removeItem(key)));
  watchEffect(keep, { flush: "sync" });

  /** After a save, which may give the bot its id. The author may have left by then, and be typing in a newer editor. */
  function refile() {
    const ours = stored((storage) => storage.getItem(key) === text.value);
    if (ours) localStorage.removeItem(key);
    const before = key;
    key = prefix + botId();
    if (ours || key !== before) keep();
  }

  function discard() {
    Object.assign(draft, clean.value);
    restored.value = false;
  }

  return { draft, changed, restored, refile, discard };
}

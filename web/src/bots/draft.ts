import { StorageSerializers, useStorage } from "@vueuse/core";
import { computed, reactive, ref, watchEffect, type Ref } from "vue";
import { userId } from "@/accounts/session";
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

export function fetchTemplate(language: string) {
  return reply(api.GET("/api/v1/languages/{language}/template", { params: { path: { language } } }));
}

const prefixOf = (owner?: number) => `kob.draft.${owner}.`;

export function forgetDrafts(owner: number) {
  for (const key of Object.keys(localStorage)) if (key.startsWith(prefixOf(owner))) localStorage.removeItem(key);
}

/** What is being typed. While it differs from `clean` it is kept in the browser, for this user and this bot. */
export function useDraft(botId: () => number | undefined, clean: Ref<Draft>) {
  // Read once, so that an expiring login cannot move the draft.
  const owner = userId.value;
  const shelf = (id = botId()) =>
    useStorage<Draft | null>(prefixOf(owner) + (id ?? "new"), null, undefined, {
      serializer: StorageSerializers.object,
      listenToStorageChanges: false,
      flush: "sync",
    });

  let kept = shelf();
  const draft = reactive(draftOf(kept.value ?? clean.value));
  const changed = computed(() => FIELDS.some((field) => draft[field] !== clean.value[field]));
  const restored = ref(changed.value);
  const keep = () => (kept.value = changed.value ? draftOf(draft) : null);
  watchEffect(keep, { flush: "sync" });

  /** A new bot has been given its id. */
  function move() {
    kept.value = null;
    kept = shelf();
    keep();
  }

  function discard() {
    Object.assign(draft, clean.value);
    restored.value = false;
  }

  return { draft, changed, restored, move, discard };
}

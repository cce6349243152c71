/** Connects an editor's draft to the browser's draft store. */
import { useEventListener } from "@vueuse/core";
import { computed, onScopeDispose, ref, shallowRef, watch } from "vue";
import { sameDraft, type DraftState } from "../draft";
import { openDraftStore, type StoredDraft } from "./store";

/** Keep an editor's unsaved changes in the browser, and list other tabs' drafts of the same bot. */
export function usePersistence(state: DraftState, firstSlot: string, game?: string) {
  const store = openDraftStore();
  let slot = firstSlot;
  let key = store.newKey(slot);
  let open = true;
  const stored = shallowRef<StoredDraft[]>([]);
  const others = computed(() =>
    stored.value.filter(
      (each) => ![state.draft, state.clean.value].some((known) => sameDraft(state.preview(each), known)),
    ),
  );
  /** The browser refused to store the changes. */
  const unstored = ref(false);
  const restored = ref(false);

  function listOthers() {
    stored.value = store.list((each) => each === slot).filter((each) => each.key !== key);
  }

  const write = (to: string, isOpen: boolean) =>
    store.write(to, { ...state.edits.value, game, at: Date.now(), open: isOpen });

  function persist() {
    unstored.value = state.changed.value && !write(key, open);
    if (!state.changed.value) store.remove(key);
  }

  function setOpen(isOpen: boolean) {
    open = isOpen;
    // Closing must not bring back a draft that was deleted in another tab, perhaps with its account.
    if (open || store.has(key)) persist();
  }

  /** Load a stored draft into the editor. It is copied if its editor may still be open, and moved otherwise. */
  function resume(draft: StoredDraft) {
    state.apply(draft);
    persist();
    if (!draft.open && !unstored.value) store.remove(draft.key);
    listOthers();
  }

  /** Store the editor's changes as a separate draft, before they are replaced. Return whether that worked. */
  function setAside() {
    unstored.value = state.changed.value && !write(store.newKey(slot), false);
    listOthers();
    return !unstored.value;
  }

  function remove(draft: StoredDraft) {
    store.remove(draft.key);
    listOthers();
  }

  /** Remove the drafts that a save has made redundant, and switch to the bot's id, which may be new. */
  function saved(botId: number) {
    listOthers();
    for (const each of stored.value) if (!each.open && sameDraft(each, state.clean.value)) store.remove(each.key);
    store.remove(key);
    slot = String(botId);
    key = store.newKey(slot);
    if (open) store.setKeyOfTab(slot, key);
    restored.value = false;
    persist();
    listOthers();
  }

  listOthers();
  const keyOfTab = store.keyOfTab(slot);
  const last = stored.value.find((each) => each.key === keyOfTab) ?? stored.value.find((each) => !each.open);
  if (last) resume(last);
  restored.value = state.changed.value;
  store.setKeyOfTab(slot, key);

  watch([state.edits, state.changed], persist, { flush: "sync" });
  useEventListener("storage", listOthers);
  useEventListener("pagehide", () => setOpen(false));
  useEventListener("pageshow", () => setOpen(true));
  useEventListener("beforeunload", (event) => unstored.value && event.preventDefault());
  onScopeDispose(() => setOpen(false));

  return { others, unstored, restored, resume, setAside, remove, saved };
}

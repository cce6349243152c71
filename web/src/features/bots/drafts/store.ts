/** Unsaved drafts in the browser. Each editor writes only its own key, so one tab cannot erase another's draft. */
import { user } from "@/shared/session";
import type { Draft, Edits } from "../draft";
import { keysUnder, prefixOf, slotOf } from "./keys";

export interface StoredDraft extends Edits {
  key: string;
  /** The bot's id, or `new` and the game. */
  slot: string;
  game?: string;
  /** When it was last typed in. */
  at?: number;
  /** Whether its editor is still open, or was closed without notice. */
  open?: boolean;
}

/** Run a storage call and log any failure. Storage may be full or switched off, which must not stop the typing. */
function tryStorage<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch (error) {
    console.warn(error);
  }
}

export function openDraftStore() {
  // An expiring login must not move the draft, but a rename does.
  let owner = user.value;
  function prefix() {
    if (user.value && user.value.id === owner?.id) owner = user.value;
    return prefixOf(owner);
  }

  function read(key: string, wanted: (slot: string) => boolean): StoredDraft[] {
    const slot = slotOf(key);
    if (!slot || !wanted(slot)) return [];
    const stored = tryStorage((): Draft | null => JSON.parse(localStorage.getItem(prefix() + key) ?? "null"));
    // Drafts from before bots had files have no list of them.
    return typeof stored?.source === "string" ? [{ ...stored, files: stored.files ?? [], key, slot }] : [];
  }

  const tabKey = (slot: string) => `kob.draft.${owner?.id}.${slot}`;

  return {
    /** List the drafts in the wanted slots, newest first. */
    list: (wanted: (slot: string) => boolean) =>
      (tryStorage(() => keysUnder(prefix())) ?? [])
        .flatMap((key) => read(key, wanted))
        .sort((one, other) => (other.at ?? 0) - (one.at ?? 0)),
    newKey: (slot: string) => `${slot}#${crypto.getRandomValues(new Uint32Array(2)).join("-")}`,
    /** Store a draft, and return whether that worked. */
    write: (key: string, draft: Omit<StoredDraft, "key" | "slot">) =>
      tryStorage(() => (localStorage.setItem(prefix() + key, JSON.stringify(draft)), true)) ?? false,
    has: (key: string) => !!tryStorage(() => localStorage.getItem(prefix() + key)),
    remove: (key: string) => tryStorage(() => localStorage.removeItem(prefix() + key)),
    /** The key that this tab last wrote, so that a reload brings back its own draft. */
    keyOfTab: (slot: string) => tryStorage(() => sessionStorage.getItem(tabKey(slot))),
    setKeyOfTab: (slot: string, key: string) => tryStorage(() => sessionStorage.setItem(tabKey(slot), key)),
  };
}

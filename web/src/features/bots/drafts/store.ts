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
  /** Its editor has not closed, or went without notice. */
  open?: boolean;
}

/** Storage may be full or switched off, which must not stop the typing. */
function guarded<Value>(use: () => Value): Value | undefined {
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
    const stored = guarded((): Draft | null => JSON.parse(localStorage.getItem(prefix() + key) ?? "null"));
    return typeof stored?.source === "string" ? [{ ...stored, key, slot }] : [];
  }

  const tabKey = (slot: string) => `kob.draft.${owner?.id}.${slot}`;

  return {
    /** Newest first. */
    list: (wanted: (slot: string) => boolean) =>
      (guarded(() => keysUnder(prefix())) ?? [])
        .flatMap((key) => read(key, wanted))
        .sort((one, other) => (other.at ?? 0) - (one.at ?? 0)),
    newKey: (slot: string) => `${slot}#${crypto.getRandomValues(new Uint32Array(2)).join("-")}`,
    /** Whether it was stored. */
    write: (key: string, draft: Omit<StoredDraft, "key" | "slot">) =>
      guarded(() => (localStorage.setItem(prefix() + key, JSON.stringify(draft)), true)) ?? false,
    has: (key: string) => !!guarded(() => localStorage.getItem(prefix() + key)),
    remove: (key: string) => guarded(() => localStorage.removeItem(prefix() + key)),
    /** The key that this tab last wrote, so that a reload brings back its own draft. */
    keyOfTab: (slot: string) => guarded(() => sessionStorage.getItem(tabKey(slot))),
    setKeyOfTab: (slot: string, key: string) => guarded(() => sessionStorage.setItem(tabKey(slot), key)),
  };
}

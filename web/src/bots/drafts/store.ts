/** Unsaved drafts in the browser. Each editor writes only its own key, so one tab cannot erase another's draft. */
import { user } from "@/accounts/session";
import type { Draft, Edits } from "../draft";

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

const prefixOf = (owner?: number) => `kob.draft.${owner}.`;

export function forgetDrafts(owner: number) {
  for (const key of Object.keys(localStorage)) if (key.startsWith(prefixOf(owner))) localStorage.removeItem(key);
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
  // Read once, so that an expiring login cannot move the draft.
  // With the name, since a server that starts afresh gives the same ids to other people.
  const prefix = `${prefixOf(user.value?.id)}${user.value?.username}.`;

  function read(key: string, wanted: (slot: string) => boolean): StoredDraft[] {
    // Keys of release 0.2.0 end with the slot.
    const slot = key.startsWith(prefix) && /^(\d+|new(?:\.\w+)?)(?:#|$)/.exec(key.slice(prefix.length))?.[1];
    if (!slot || !wanted(slot)) return [];
    const stored = guarded((): Draft | null => JSON.parse(localStorage.getItem(key) ?? "null"));
    return typeof stored?.source === "string" ? [{ ...stored, key, slot }] : [];
  }

  return {
    /** Newest first. */
    list: (wanted: (slot: string) => boolean) =>
      (guarded(() => Object.keys(localStorage)) ?? [])
        .flatMap((key) => read(key, wanted))
        .sort((one, other) => (other.at ?? 0) - (one.at ?? 0)),
    newKey: (slot: string) => `${prefix}${slot}#${crypto.getRandomValues(new Uint32Array(2)).join("-")}`,
    /** Whether it was stored. */
    write: (key: string, draft: Omit<StoredDraft, "key" | "slot">) =>
      guarded(() => (localStorage.setItem(key, JSON.stringify(draft)), true)) ?? false,
    has: (key: string) => !!guarded(() => localStorage.getItem(key)),
    remove: (key: string) => guarded(() => localStorage.removeItem(key)),
    /** The key that this tab last wrote, so that a reload brings back its own draft. */
    keyOfTab: (slot: string) => guarded(() => sessionStorage.getItem(prefix + slot)),
    setKeyOfTab: (slot: string, key: string) => guarded(() => sessionStorage.setItem(prefix + slot, key)),
  };
}

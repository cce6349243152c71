/** The keys of drafts in localStorage: `kob.draft.ID.NAME.SLOT#EDITOR`. Those of release 0.2.0 end with the slot. */

interface Owner {
  id: number;
  username: string;
}

/** With the name, since a server that starts afresh gives the same ids to other people. */
export const prefixOf = (owner?: Owner | null) => `kob.draft.${owner?.id}.${owner?.username}.`;

/** The slot named by what follows the prefix. A name may hold dots, so a prefix can also match a longer name. */
export const slotOf = (key: string) => /^(\d+|new(?:\.(?!new\b)[a-z]+)?)(?:#|$)/.exec(key)?.[1];

/** What follows the prefix, for each key that has it. */
export const keysUnder = (prefix: string) =>
  Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));

export const draftOwnerIds = () => keysUnder("kob.draft.").flatMap((key) => /^\d+/.exec(key)?.[0] ?? []);

export function forgetDrafts(ownerId: number) {
  const prefix = `kob.draft.${ownerId}.`;
  for (const key of keysUnder(prefix)) localStorage.removeItem(prefix + key);
}

/** Files a user's drafts under their new name. */
export function moveDrafts(before: Owner, now: Owner) {
  if (before.username === now.username) return;
  for (const key of keysUnder(prefixOf(before)).filter(slotOf)) {
    const draft = localStorage.getItem(prefixOf(before) + key);
    // One that is there already was typed later.
    if (draft !== null && localStorage.getItem(prefixOf(now) + key) === null)
      localStorage.setItem(prefixOf(now) + key, draft);
    localStorage.removeItem(prefixOf(before) + key);
  }
}

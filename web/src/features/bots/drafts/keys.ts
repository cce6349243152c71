/** The keys of drafts in localStorage: `kob.draft.ID.NAME.SLOT#EDITOR`. Those of release 0.2.0 end with the slot. */

interface Owner {
  id: number;
  username: string;
}

/** Return the prefix of a user's keys. It has the name too, since a reset server gives the same ids to other people. */
export const prefixOf = (owner?: Owner | null) => `kob.draft.${owner?.id}.${owner?.username}.`;

/** Parse the slot from a key without its prefix. A name may hold dots, so a prefix can also match a longer name. */
export const slotOf = (key: string) => /^(\d+|new(?:\.(?!new\b)[a-z]+)?)(?:#|$)/.exec(key)?.[1];

/** List the keys that have the prefix, without it. */
export const keysUnder = (prefix: string) =>
  Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));

export const draftOwnerIds = () => keysUnder("kob.draft.").flatMap((key) => /^\d+/.exec(key)?.[0] ?? []);

export function forgetDrafts(ownerId: number) {
  const prefix = `kob.draft.${ownerId}.`;
  for (const key of keysUnder(prefix)) localStorage.removeItem(prefix + key);
}

/** Move a user's drafts to keys with their new name. */
export function moveDrafts(before: Owner, now: Owner) {
  if (before.username === now.username) return;
  for (const key of keysUnder(prefixOf(before)).filter(slotOf)) {
    const draft = localStorage.getItem(prefixOf(before) + key);
    // A draft that is already under the new name was typed later, so it stays.
    if (draft !== null && localStorage.getItem(prefixOf(now) + key) === null)
      localStorage.setItem(prefixOf(now) + key, draft);
    localStorage.removeItem(prefixOf(before) + key);
  }
}

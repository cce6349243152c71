/** The bot editor files unsaved code under its author's id and name, so a rename has to move it. */
import type { User } from "./shelf";

const prefixOf = ({ id, username }: User) => `kob.draft.${id}.${username}.`;
/** What follows the name. A name may hold dots, so the prefix alone could match a longer one. */
const BOT = /^(\d+|new(\.(?!new$)[a-z]+)?)$/;

export const draftOwnerIds = () =>
  Object.keys(localStorage).flatMap((key) => /^kob\.draft\.(\d+)\./.exec(key)?.[1] ?? []);

export function moveDrafts(before: User, now: User) {
  if (before.username === now.username) return;
  for (const key of Object.keys(localStorage)) {
    const [bot, draft] = [key.slice(prefixOf(before).length), localStorage.getItem(key)];
    if (draft === null || !key.startsWith(prefixOf(before)) || !BOT.test(bot)) continue;
    // One that is there already was typed later.
    if (localStorage.getItem(prefixOf(now) + bot) === null) localStorage.setItem(prefixOf(now) + bot, draft);
    localStorage.removeItem(key);
  }
}

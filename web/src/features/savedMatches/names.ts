/** Keeps the names that this browser has stored up to date, as users are renamed and deleted. */
import { useStorage } from "@vueuse/core";
import { watch } from "vue";
import { looksSame, refreshLogin } from "@/features/accounts/login";
import { draftOwnerIds, forgetDrafts, moveDrafts } from "@/features/bots/drafts/keys";
import { muted } from "@/features/chat/muting";
import { api, unwrap } from "@/shared/api/client";
import type { Schemas } from "@/shared/api/types";
import { onConnected, onServerEvent } from "@/shared/live/events";
import { user } from "@/shared/session";
import { currentUser, withCurrentPlayers, type Directory } from "./players";
import { allSavedMatches, deleteSavedMatches, updateSavedMatch, revisions, type SavedMatch, type User } from "./store";

const IDS_PER_CALL = 200;

/**
 * The accounts that have logged in here, by id. The time of creation tells a renamed account from a stranger's
 * with the same id, on a server that has started afresh.
 */
const owners = useStorage<Record<string, { name: string; createdAt: string }>>("kob.owners", {}, undefined, {
  writeDefaults: false,
  flush: "sync",
});

const without = <Value>(byId: Record<string, Value>, id: number) =>
  Object.fromEntries(Object.entries(byId).filter(([each]) => each !== `${id}`));

/** Removes what a deleted account kept in this browser. */
export async function forgetAccount(id: number) {
  forgetDrafts(id);
  if (id in owners.value) owners.value = without(owners.value, id);
  if (id in muted.value) muted.value = without(muted.value, id);
  await deleteSavedMatches(id);
}

function storedIds(saved: SavedMatch[]): number[] {
  const inMatches = saved.flatMap(({ owner, summary }) => [
    owner.id,
    ...(summary?.players.map((player) => player.user?.id) ?? []),
  ]);
  const elsewhere = [...Object.keys(muted.value), ...Object.keys(owners.value), ...draftOwnerIds(), user.value?.id];
  return [...new Set([...inMatches, ...elsewhere].map(Number))].filter((id) => id > 0);
}

async function lookUp(ids: number[]): Promise<Directory> {
  const directory: Directory = new Map();
  for (let start = 0; start < ids.length; start += IDS_PER_CALL) {
    const query = { id: ids.slice(start, start + IDS_PER_CALL) };
    const { items, deleted } = await unwrap(api.GET("/api/v1/users", { params: { query } }));
    for (const account of items) directory.set(account.user.id, account);
    for (const id of deleted) directory.set(id, null);
  }
  return directory;
}

function updateLocalStorage({ user: current, created_at: createdAt }: Schemas["Account"]) {
  const { id, username } = current;
  if (id in muted.value) muted.value[id] = username;
  const known = owners.value[id];
  if (known?.createdAt === createdAt) moveDrafts({ id, username: known.name }, current);
  if (known?.createdAt === createdAt || id === user.value?.id) owners.value[id] = { name: username, createdAt };
}

async function updateMatch({ owner, id, summary }: SavedMatch, directory: Directory) {
  if (!summary) return;
  const updated = withCurrentPlayers(summary, directory);
  const newOwner = currentUser(owner.id, summary, directory) ?? owner;
  moveDrafts(owner, newOwner);
  if (newOwner.username !== owner.username || JSON.stringify(updated) !== JSON.stringify(summary))
    await updateSavedMatch(owner, newOwner, id, (match) => withCurrentPlayers(match, directory));
}

/** Update the stored names of every user, or of just one, from the server. */
async function updateNames(only?: number) {
  const saved = await allSavedMatches();
  const directory = await lookUp(storedIds(saved).filter((id) => only === undefined || id === only));
  for (const [id, account] of directory) {
    if (id === user.value?.id && !looksSame(account?.user, user.value)) await refreshLogin();
    if (account) updateLocalStorage(account);
    else await forgetAccount(id);
  }
  for (const match of saved) await updateMatch(match, directory);
  // Refresh the list in any case, since another tab may have made the changes first.
  revisions.value++;
}

async function moveMatches(before: User, now: Schemas["User"]) {
  // The user is copied, since IndexedDB cannot store Vue's proxy.
  const directory: Directory = new Map([[now.id, { user: { ...now }, created_at: new Date(0).toISOString() }]]);
  for (const { owner, id } of await allSavedMatches())
    if (owner.id === before.id && owner.username === before.username)
      await updateSavedMatch(owner, now, id, (match) => withCurrentPlayers(match, directory));
}

let latest = Promise.resolve();
/** Run updates one at a time, so that an older answer never replaces a newer. The next connection retries a failure. */
function enqueue(update: () => Promise<void>) {
  latest = latest.then(update).catch(console.warn);
}

export function startSyncingNames() {
  onConnected(() => enqueue(updateNames));
  onServerEvent((news) => news.type === "user" && enqueue(() => updateNames(news.id)));
  // Within one login it is surely the same account, so this needs no answer from the server.
  watch(
    user,
    (now, before) => {
      if (!now || now.id !== before?.id || now.username === before.username) return;
      moveDrafts(before, now);
      enqueue(() => moveMatches(before, now));
    },
    { flush: "sync" },
  );
}

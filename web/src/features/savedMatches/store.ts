/**
 * Stores users' finished matches in IndexedDB.
 * A summary is kept apart from its frames, so that a list reads little.
 */
import { createStore, delMany, get, getMany, keys, promisifyRequest, setMany } from "idb-keyval";
import { ref } from "vue";
import type { MatchSummary, Schemas } from "@/shared/api/types";
import { fromFirstFormat } from "./firstFormat";
import { idsWithinLimits, type Candidate } from "./limits";
import { replayWith } from "./players";

/**
 * The version of the stored format. What earlier releases stored must still open.
 * When the shape of a summary, a replay or a game's view changes, raise this and convert older formats in `decode`.
 * The first release kept no `pace_ms`, which its one game does not need: it has a `replayStepMs`.
 */
const FORMAT = 2;

export type User = Pick<Schemas["User"], "id" | "username">;
type Part = "summary" | "replay";
type Content = MatchSummary | Schemas["Replay"];
type Key = [userId: number, username: string, matchId: number, part: Part];
interface Stored<Value> {
  format: number;
  value: Value;
}

export interface SavedMatch {
  owner: User;
  id: number;
  /** The summary, unless it is in a format that this release cannot open. */
  summary?: MatchSummary;
}

/** A counter that rises whenever a match is stored or changed. */
export const revisions = ref(0);

const store = createStore("kob-matches", "matches");
// The key has the user's name too, since a reset server gives the same ids to other people.
const keyOf = (user: User, id: number, part: Part): Key => [user.id, user.username, id, part];

/** Return a stored value, unless it is in a later release's format, as after a downgrade. */
function decode<Value extends Content>(stored?: Stored<Value>) {
  if (stored?.format === 1) return fromFirstFormat(stored.value) as Value;
  return stored?.format === FORMAT ? stored.value : undefined;
}

/** List the ids of a user's saved matches, newest first. */
async function savedIds(user: User): Promise<number[]> {
  const own = (await keys<Key>(store)).filter(([id, name]) => id === user.id && name === user.username);
  return own.flatMap(([, , id, part]) => (part === "summary" ? id : [])).reverse();
}

async function readAll<Value extends Content>(user: User, part: Part): Promise<Value[]> {
  const wanted = (await savedIds(user)).map((id) => keyOf(user, id, part));
  return (await getMany<Stored<Value>>(wanted, store)).flatMap((stored) => decode(stored) ?? []);
}

/** List the matches that count towards the limits, including those that this release cannot open. */
export async function savedCandidates(user: User): Promise<Candidate[]> {
  const ids = await savedIds(user);
  const summaries = await getMany<Stored<MatchSummary>>(
    ids.map((id) => keyOf(user, id, "summary")),
    store,
  );
  return ids.map((id, index) => ({ id, result: decode(summaries[index])?.result ?? null }));
}

export const savedSummaries = (user: User) => readAll<MatchSummary>(user, "summary");
export const savedReplays = (user: User) => readAll<Schemas["Replay"]>(user, "replay");

export async function savedReplay(user: User, id: number) {
  return decode(await get<Stored<Schemas["Replay"]>>(keyOf(user, id, "replay"), store));
}

export async function saveMatch(user: User, id: number, replay: Schemas["Replay"]) {
  await setMany(
    [
      [keyOf(user, id, "summary"), { format: FORMAT, value: replay.match }],
      [keyOf(user, id, "replay"), { format: FORMAT, value: replay }],
    ],
    store,
  );
  const saved = await savedCandidates(user);
  const allowed = idsWithinLimits(saved);
  await drop(
    user,
    saved.map((match) => match.id).filter((each) => !allowed.includes(each)),
  );
  revisions.value++;
}

/** The matches of every user of this browser. */
export async function allSavedMatches(): Promise<SavedMatch[]> {
  const wanted = (await keys<Key>(store)).filter(([, , , part]) => part === "summary");
  const summaries = await getMany<Stored<MatchSummary>>(wanted, store);
  return wanted.map(([ownerId, username, id], index) => ({
    owner: { id: ownerId, username },
    id,
    summary: decode(summaries[index]),
  }));
}

/** Change a match's summary and move it to `newOwner`, in one transaction, since other tabs do the same. */
export async function updateSavedMatch(
  owner: User,
  newOwner: User,
  id: number,
  change: (match: MatchSummary) => MatchSummary,
) {
  await store("readwrite", async (matches) => {
    async function move<Value extends Content>(part: Part, changeValue: (value: Value) => Value) {
      const stored = await promisifyRequest<Stored<Value> | undefined>(matches.get(keyOf(owner, id, part)));
      if (!stored) return;
      const value = decode(stored);
      matches.put(value ? { format: FORMAT, value: changeValue(value) } : stored, keyOf(newOwner, id, part));
      if (newOwner.username !== owner.username) matches.delete(keyOf(owner, id, part));
    }
    try {
      await move("summary", change);
      await move<Schemas["Replay"]>("replay", (replay) => replayWith(replay, change));
    } catch (error) {
      matches.transaction.abort(); // It would otherwise commit half of the move.
      throw error;
    }
    await promisifyRequest(matches.transaction);
  });
  revisions.value++;
}

/** Removes a user's matches, under whichever name they were kept. */
export async function deleteSavedMatches(userId: number) {
  await delMany(
    (await keys<Key>(store)).filter(([id]) => id === userId),
    store,
  );
}

async function drop(user: User, ids: number[]) {
  await delMany(
    ids.flatMap((id) => [keyOf(user, id, "summary"), keyOf(user, id, "replay")]),
    store,
  );
}

/** Makes a replay of a record with no server: from the frames that it carries, or else with its game's engine. */
import { Engine, UnsupportedBrowserError } from "@/features/analysis/engine";
import type { Inputs } from "@/games/analysis";
import { loadGame } from "@/games/catalog";
import { loadStart, type Start } from "@/games/starts";
import { carriedFrames, type Frames } from "@/shared/api/carriedFrames";
import { ApiError, clientError } from "@/shared/api/errors";
import { isObject } from "@/shared/api/recordFile";
import type { Schemas } from "@/shared/api/types";

const MAX_SEATS = 100;

const isListOf = (value: unknown, fits: (item: unknown) => boolean, length?: unknown) =>
  Array.isArray(value) && value.length === (length ?? value.length) && value.every(fits);
const isOptionalText = (value: unknown) => typeof (value ?? "") === "string";
const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && Number(value) >= 0;
const isPlayer = (value: unknown) =>
  isObject(value) &&
  typeof value.name === "string" &&
  isOptionalText(value.bot) &&
  isCount(value.version ?? 0) &&
  isOptionalText(value.fault);

function isRecord(entry: Record<string, unknown>): entry is Schemas["Record"] {
  const { game, setup, players, inputs, result } = entry;
  if (typeof game !== "string" || !isObject(setup) || !isObject(result)) return false;
  const { seats } = setup;
  return (
    Number.isSafeInteger(setup.seed) &&
    isCount(seats) &&
    seats > 0 &&
    seats <= MAX_SEATS &&
    isListOf(players, isPlayer, seats) &&
    isListOf(inputs, (step) => isListOf(step, () => true, seats)) &&
    isListOf(result.places, Number.isInteger, seats) &&
    isListOf(result.scores, Number.isFinite, seats) &&
    isListOf(result.causes, isOptionalText, seats) &&
    isCount(result.steps)
  );
}

async function framesFromEngine(record: Schemas["Record"], { scene, view }: Start): Promise<Frames> {
  const { analysis, replayStepMs = 0 } = await loadGame(record.game);
  if (!analysis) throw clientError("replay.needsServer");
  const engine = new Engine(record.game);
  try {
    const frames = await engine.frames({ start: analysis.encode(scene, view, 0), inputs: record.inputs as Inputs });
    const [last, { places, causes }] = [frames.at(-1), record.result];
    if (String([last?.places, last?.view.causes]) !== String([places, causes])) throw new Error("The result is false.");
    return { scene, pace_ms: replayStepMs, frames: frames.map((frame) => frame.view) };
  } finally {
    engine.close();
  }
}

async function framesOf(record: Schemas["Record"], playback: unknown): Promise<Frames> {
  const start = await loadStart(record);
  if (typeof playback === "string") {
    const carried = await carriedFrames(record, playback);
    if (!start) return carried;
    // The analysis starts from the scene and the first frame, so those are not taken on trust.
    const [first, ...later] = carried.frames;
    return { ...carried, scene: start.scene, frames: [{ ...first, ...start.view }, ...later] };
  }
  if (!start) throw clientError("replay.needsServer");
  return framesFromEngine(record, start);
}

/** Return the replay of an entry of a record file. Throws an error that says whether it is damaged or needs the server. */
export async function offlineReplay(entry: unknown): Promise<Schemas["Replay"]> {
  if (!isObject(entry)) throw clientError("replay.damaged");
  // Only the server reads the classic format, and it may be a later release.
  if (!("setup" in entry) || (entry.format ?? 1) !== 1) throw clientError("replay.needsServer");
  const { playback, ...record } = entry;
  if (!isRecord(record)) throw clientError("replay.damaged");
  try {
    await loadGame(record.game);
    return { match: null, record, ...(await framesOf(record, playback)) };
  } catch (error) {
    const unavailable = error instanceof ApiError || error instanceof UnsupportedBrowserError;
    throw clientError(unavailable ? "replay.needsServer" : "replay.damaged");
  }
}

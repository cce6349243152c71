/** Saves a record file, splits one into its records, and has the server replay one of them. */
import { saveJson } from "@/shared/ui/saveFile";
import { recordWithFrames } from "./carriedFrames";
import { api, fileBody, unwrap } from "./client";
import { clientError } from "./errors";
import type { Schemas } from "./types";

const MAX_FILE_MEGABYTES = 32;
/** The server's limit. It is sent one record at a time. */
const MAX_REQUEST_MEGABYTES = 2;
// A string that never ends matches too. Otherwise the search would start again at each escaped quote in it.
const STRING_OR_BRACKET = /"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{}]/g;

export interface RecordFile {
  file: File;
  /** Each record, unchecked. If the file is empty or a part of it is no JSON, the last one is undefined. */
  entries: unknown[];
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export async function saveRecord(name: string, replay: Schemas["Replay"]) {
  saveJson(name, await recordWithFrames(replay));
}

/** Yield the objects and arrays that follow one another in a text. Throws at anything else. */
function* jsonValues(text: string): Generator<unknown> {
  let [start, depth] = [0, 0];
  for (const { 0: token, index } of text.matchAll(STRING_OR_BRACKET)) {
    if ("[{".includes(token)) depth++;
    else if ("]}".includes(token) && --depth <= 0) yield JSON.parse(text.slice(start, (start = index + 1)).trim());
  }
  if (text.slice(start).trim()) throw new SyntaxError("The text does not end with an object or an array.");
}

function decodeUtf8(bytes: ArrayBuffer) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw clientError("replay.notUtf8");
  }
}

/** Find the records in a file as games/record_file.py does: one, several, an array, or a page of the classic list. */
export async function readRecordFile(file: File): Promise<RecordFile> {
  if (file.size > MAX_FILE_MEGABYTES * 2 ** 20)
    throw clientError("state.tooLarge", { limit: `${MAX_FILE_MEGABYTES} MB` });
  const text = decodeUtf8(await file.arrayBuffer());
  const entries: unknown[] = [];
  try {
    for (const value of jsonValues(text)) {
      const items = isObject(value) ? value.records : value;
      for (const entry of Array.isArray(items) ? items : [value]) entries.push(entry);
    }
  } catch {
    entries.push(undefined);
  }
  return { file, entries: entries.length ? entries : [undefined] };
}

/** Return a file's text that holds only this record, without the parts that the server ignores. */
function textOf(record: Record<string, unknown>) {
  try {
    return JSON.stringify([{ ...record, playback: undefined, logs: undefined }]);
  } catch {
    throw clientError("replay.damaged"); // JSON.parse takes deeper nesting than JSON.stringify does.
  }
}

/**
 * Have the server replay one of a file's records.
 * If that is no object, the server reads the whole file and says why, unless the file is too large to send.
 */
export async function replayOnServer({ file, entries }: RecordFile, index: number, signal?: AbortSignal) {
  const entry = entries[index];
  const alone = isObject(entry) && textOf(entry);
  if (!alone && file.size > MAX_REQUEST_MEGABYTES * 2 ** 20) throw clientError("replay.damaged");
  const body = fileBody(alone ? new File([alone], file.name) : file, MAX_REQUEST_MEGABYTES);
  return unwrap(api.POST("/api/v1/replays", { params: { query: { index: alone ? 0 : index } }, signal, ...body }));
}

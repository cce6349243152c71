/** Turns a record file into a replay. */
import { api, fileBody, unwrap } from "./client";

const MAX_MEGABYTES = 2;

/** Have the server replay one of the records in a file. */
export async function replayOfFile(file: File, index: number, signal?: AbortSignal) {
  return unwrap(
    api.POST("/api/v1/replays", { params: { query: { index } }, signal, ...fileBody(file, MAX_MEGABYTES) }),
  );
}

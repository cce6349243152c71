/** The `playback` field of a downloaded record: its frames, gzipped and in base64, so that it plays offline. */
import type { Schemas } from "./types";

/** Several times the size of the longest match's frames. */
const MAX_UNPACKED_BYTES = 64 * 2 ** 20;

export type Frames = Pick<Schemas["Replay"], "scene" | "pace_ms" | "frames">;

/** What ties frames to their record, so that an edited record does not play the old ones. */
const identityOf = ({ game, rules, setup, inputs, result }: Schemas["Record"]) =>
  JSON.stringify([game, rules, setup.seed, inputs, result.places, result.scores]);

/** Return a replay's record with its frames added. Every reader of records ignores the extra field. */
export async function recordWithFrames({ record, scene, pace_ms, frames }: Schemas["Replay"]) {
  if (!window.CompressionStream) return record; // Safari before 16.4
  const json = new Blob([JSON.stringify({ of: identityOf(record), scene, pace_ms, frames })]);
  const zipped = await new Response(json.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  return {
    ...record,
    playback: btoa(Array.from(new Uint8Array(zipped), (byte) => String.fromCharCode(byte)).join("")),
  };
}

/** Return the frames in a record's `playback`. Throws if they are damaged, too large or of another match. */
export async function carriedFrames(record: Schemas["Record"], playback: string): Promise<Frames> {
  let room = MAX_UNPACKED_BYTES;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      if ((room -= chunk.length) < 0) throw new RangeError("The frames are too large.");
      stream.enqueue(chunk);
    },
  });
  const zipped = new Blob([Uint8Array.from(atob(playback), (character) => character.charCodeAt(0))]);
  const unzipped = zipped.stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit);
  const { of, scene, pace_ms, frames } = await new Response(unzipped).json();
  const fits = Array.isArray(frames) && frames.length === record.inputs.length + 1 && Number.isFinite(pace_ms);
  if (!fits || of !== identityOf(record)) throw new Error("The frames are not those of this record.");
  return { scene, pace_ms, frames };
}

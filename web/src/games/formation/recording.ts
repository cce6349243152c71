/** Saves a battle's record to a file, and plays such a file back. */
import { useIntervalFn } from "@vueuse/core";
import { computed, ref, shallowRef } from "vue";
import { api, unwrap } from "@/shared/api/client";
import { ApiError } from "@/shared/api/errors";
import { readRecordFile, replayOnServer, saveRecord } from "@/shared/api/recordFile";
import type { Schemas } from "@/shared/api/types";
import { cardOf } from "../cards";
import { msg } from "./messages";
import { recordingName } from "./recordingName";

/** How long a playback rests on the winner's banner. */
const BANNER_MS = 2000;

export async function saveRecording(match: number) {
  const replay = await unwrap(api.GET("/api/v1/matches/{match_id}/replay", { params: { path: { match_id: match } } }));
  await saveRecord(recordingName(new Date()), replay);
}

/** Plays a file once through, after which `shown` is undefined again. */
export function useRecording(game: string, tickMs: number) {
  const opened = shallowRef<{ name: string; frames: Schemas["Replay"]["frames"] }>();
  const ticks = ref(0);
  const timer = useIntervalFn(advance, tickMs, { immediate: false });

  const shown = computed(() => {
    if (!opened.value) return undefined;
    const { name, frames } = opened.value;
    const lastStep = frames.length - 1;
    const step = Math.min(ticks.value, lastStep);
    return { name, step, lastStep, view: frames[step] };
  });

  function advance() {
    if (++ticks.value > (shown.value?.lastStep ?? 0) + BANNER_MS / tickMs) close();
  }

  function close() {
    timer.pause();
    opened.value = undefined;
  }

  async function open(file: File) {
    const { record, frames } = await replayOnServer(await readRecordFile(file), 0);
    if (record.game !== game) {
      const message = msg("otherGame", { game: cardOf(record.game).title() });
      throw new ApiError({ code: "other_game", message, message_zh: message, field: null });
    }
    opened.value = { name: file.name, frames };
    ticks.value = 0;
    timer.resume();
  }

  return { shown, open, close };
}

<script setup lang="ts">
/** The replay of one record of a file. It is the server's, or made on this device while the server gives none. */
import { useQuery } from "@tanstack/vue-query";
import { useEventListener, useMediaQuery, useTimeoutFn, whenever } from "@vueuse/core";
import { computed, onErrorCaptured, ref } from "vue";
import BesideBoard from "@/games/BesideBoard.vue";
import { loadGame } from "@/games/catalog";
import { PHONE_LANDSCAPE } from "@/games/landscape";
import { clientError, hasCode, problemOf } from "@/shared/api/errors";
import { replayOnServer, type RecordFile } from "@/shared/api/recordFile";
import type { Schemas } from "@/shared/api/types";
import { problemText, t } from "@/shared/i18n";
import LoadState from "@/shared/ui/LoadState.vue";
import { cancelQuery } from "@/shared/waiting/cancel";
import WaitingNote from "@/shared/waiting/WaitingNote.vue";
import { offlineReplay } from "./offlineReplay";
import ReplayViewer from "./ReplayViewer.vue";

const PATIENCE_MS = 2000;

/** The parent mounts this anew for another record, and `id` keeps their queries apart. */
const { id, records, index } = defineProps<{ id: string; records: RecordFile; index: number }>();

const withGame = async (replay: Schemas["Replay"]) => ({ replay, game: await loadGame(replay.record.game) });
const { state: checked } = useQuery({
  queryKey: ["file-replay", id],
  queryFn: async ({ signal }) => withGame(await replayOnServer(records, index, signal)),
});

const withoutServer = ref(false);
useTimeoutFn(() => (withoutServer.value ||= !checked.data), PATIENCE_MS);
whenever(
  () => checked.error && !hasCode(checked.error, "bad_record"),
  () => (withoutServer.value = true),
);
const { state: local } = useQuery({
  queryKey: ["offline-replay", id],
  queryFn: async () => withGame(await offlineReplay(records.entries[index])),
  enabled: withoutServer,
});

/** Whether the file's own frames made the board fail. */
const undrawable = ref(false);
const localError = computed(() => (undrawable.value ? clientError("replay.damaged") : local.error));

const framesOf = ({ scene, frames }: Schemas["Replay"]) =>
  // The engine and the server order an object's keys differently.
  JSON.stringify([scene, frames], (_, value) => (value?.constructor === Object ? Object.entries(value).sort() : value));

const shown = computed(() => {
  const [fromServer, ours] = [checked.data, localError.value ? undefined : local.data];
  if (hasCode(checked.error, "bad_record")) return { data: undefined, error: checked.error };
  // If the server agrees, the replay goes on where it is.
  if (ours && (!fromServer || framesOf(fromServer.replay) === framesOf(ours.replay)))
    return { data: ours, error: null };
  return { data: fromServer, error: hasCode(checked.error, "state.unreachable") ? localError.value : checked.error };
});
const unchecked = computed(() => !!shown.value.data && !checked.data);
/** The viewer then covers all that is above it. */
const sideways = useMediaQuery(PHONE_LANDSCAPE);
const refetch = () => Promise.all([checked.refetch(), local.refetch()]);

onErrorCaptured(() => {
  if (checked.data) return true;
  undrawable.value = true;
  return false;
});
// A canvas is drawn in an animation frame, whose errors do not pass through Vue.
useEventListener("error", (event) => {
  if (!unchecked.value || !event.error) return;
  event.preventDefault();
  undrawable.value = true;
});
</script>

<template>
  <WaitingNote v-if="checked.isLoading" kind="replay" @cancel="cancelQuery(['file-replay'])" />
  <p v-if="unchecked && !sideways" class="note" role="status">{{ t("replay.unchecked") }}</p>
  <p v-else-if="checked.isLoading && localError" class="note" role="status">{{ problemText(problemOf(localError)) }}</p>
  <LoadState v-slot="{ data }" :query="{ ...shown, refetch }">
    <ReplayViewer
      :key="String(data === checked.data)"
      v-bind="data"
      :title="records.file.name"
      class="viewer"
      :class="{ unchecked }"
    >
      <BesideBoard v-if="unchecked && sideways" place="status">
        <p class="beside note small" role="status">{{ t("replay.unchecked") }}</p>
      </BesideBoard>
    </ReplayViewer>
  </LoadState>
</template>

<style scoped>
.beside {
  margin: 4px 6px 0;
  padding: 4px 8px;
}
.viewer {
  --above-arena: 56px;
}
.unchecked {
  --above-arena: 110px;
}
</style>

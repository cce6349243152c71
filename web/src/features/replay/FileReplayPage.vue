<script setup lang="ts">
/** The replay of a record file that the user has opened. */
import { useQuery } from "@tanstack/vue-query";
import { ref, watch } from "vue";
import { loadGame } from "@/games/catalog";
import { replayOfFile } from "@/shared/api/recordFile";
import { t } from "@/shared/i18n";
import EmptyState from "@/shared/ui/EmptyState.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import { cancelQuery } from "@/shared/waiting/cancel";
import WaitingNote from "@/shared/waiting/WaitingNote.vue";
import { filesOpened, openedFile } from "./openedFile";
import OpenRecordButton from "./OpenRecordButton.vue";
import RecordPicker from "./RecordPicker.vue";
import ReplayViewer from "./ReplayViewer.vue";

const index = ref(0);
watch(openedFile, () => (index.value = 0), { flush: "sync" });

const { state: loaded } = useQuery({
  queryKey: ["file-replay", filesOpened, index],
  queryFn: async ({ signal }) => {
    if (!openedFile.value) return null;
    const replay = await replayOfFile(openedFile.value, index.value, signal);
    return { replay, game: await loadGame(replay.record.game), title: openedFile.value.name };
  },
});
</script>

<template>
  <div class="stack">
    <div v-if="openedFile" class="row spread">
      <RecordPicker v-model="index" />
      <OpenRecordButton />
    </div>
    <WaitingNote
      v-if="loaded.isLoading"
      :key="`${filesOpened} ${index}`"
      kind="replay"
      @cancel="cancelQuery(['file-replay'])"
    />
    <LoadState v-slot="{ data }" :query="loaded">
      <ReplayViewer v-if="data" v-bind="data" />
      <EmptyState v-else class="column narrow" icon="film" :title="t('replay.noFile')" :text="t('replay.noFileText')">
        <OpenRecordButton class="primary" />
      </EmptyState>
    </LoadState>
  </div>
</template>

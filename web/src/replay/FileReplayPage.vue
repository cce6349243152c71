<script setup lang="ts">
import { ref, watch } from "vue";
import { useLoad } from "@/api/requests";
import { loadGame } from "@/games/catalog";
import { t } from "@/i18n";
import EmptyState from "@/ui/EmptyState.vue";
import LoadState from "@/ui/LoadState.vue";
import OpenRecordButton from "./OpenRecordButton.vue";
import { openedFile, replayOfFile } from "./recordFile";
import RecordPicker from "./RecordPicker.vue";
import ReplayViewer from "./ReplayViewer.vue";

const index = ref(0);
watch(openedFile, () => (index.value = 0), { flush: "sync" });

const loaded = useLoad(
  async () => {
    if (!openedFile.value) return null;
    const replay = await replayOfFile(openedFile.value, index.value);
    return { replay, game: await loadGame(replay.record.game), title: openedFile.value.name };
  },
  () => [openedFile.value, index.value],
);
</script>

<template>
  <div class="stack">
    <div v-if="openedFile" class="row spread">
      <RecordPicker v-model="index" />
      <OpenRecordButton />
    </div>
    <LoadState v-slot="{ data }" :load="loaded">
      <ReplayViewer v-if="data" v-bind="data" />
      <EmptyState v-else class="column narrow" icon="film" :title="t('replay.noFile')" :text="t('replay.noFileText')">
        <OpenRecordButton class="primary" />
      </EmptyState>
    </LoadState>
  </div>
</template>

<script setup lang="ts">
import { ref, watch } from "vue";
import { useLoad } from "@/api/requests";
import { loadGame } from "@/games/catalog";
import { t } from "@/i18n";
import EmptyState from "@/ui/EmptyState.vue";
import LoadState from "@/ui/LoadState.vue";
import OpenRecordButton from "./OpenRecordButton.vue";
import { openedFile, replayOfFile } from "./recordFile";
import ReplayViewer from "./ReplayViewer.vue";

const number = ref(1);
watch(openedFile, () => (number.value = 1), { flush: "sync" });

const loaded = useLoad(
  async () => {
    if (!openedFile.value) return null;
    const replay = await replayOfFile(openedFile.value, Math.max(0, Math.floor(number.value) - 1));
    return { replay, game: await loadGame(replay.record.game), title: openedFile.value.name };
  },
  () => [openedFile.value, number.value],
);
</script>

<template>
  <div class="stack">
    <LoadState v-slot="{ data }" :load="loaded">
      <ReplayViewer v-if="data" v-bind="data" />
      <EmptyState v-else class="column narrow" icon="film" :title="t('replay.noFile')" :text="t('replay.noFileText')">
        <OpenRecordButton class="primary" />
      </EmptyState>
    </LoadState>
    <div v-if="openedFile" class="another row">
      <label class="row small">
        {{ t("replay.record") }}
        <input v-model.lazy="number" class="input" type="number" min="1" />
      </label>
      <OpenRecordButton />
    </div>
  </div>
</template>

<style scoped>
.another {
  justify-content: center;
  gap: 8px 20px;
}
input {
  width: 5.5em;
}
</style>

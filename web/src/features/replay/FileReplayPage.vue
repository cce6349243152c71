<script setup lang="ts">
/** The replay of a record file that the user has opened. */
import { useQuery } from "@tanstack/vue-query";
import { computed, ref, watch } from "vue";
import { readRecordFile } from "@/shared/api/recordFile";
import { t } from "@/shared/i18n";
import EmptyState from "@/shared/ui/EmptyState.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import FileRecordReplay from "./FileRecordReplay.vue";
import { filesOpened, openedFile } from "./openedFile";
import OpenRecordButton from "./OpenRecordButton.vue";
import RecordPicker from "./RecordPicker.vue";

const index = ref(0);
watch(openedFile, () => (index.value = 0), { flush: "sync" });
const id = computed(() => `${filesOpened.value} ${index.value}`);

const { state: read } = useQuery({
  queryKey: ["record-file", filesOpened],
  queryFn: () => (openedFile.value ? readRecordFile(openedFile.value) : null),
});
const count = computed(() => read.data?.entries.length ?? 0);
</script>

<template>
  <div class="stack">
    <div v-if="openedFile" class="row spread">
      <RecordPicker v-if="count > 1" v-model="index" :count />
      <OpenRecordButton />
    </div>
    <LoadState v-slot="{ data: records }" :query="read">
      <FileRecordReplay v-if="records" :id :key="id" :records :index />
      <EmptyState v-else class="column narrow" icon="film" :title="t('replay.noFile')" :text="t('replay.noFileText')">
        <OpenRecordButton class="primary" />
      </EmptyState>
    </LoadState>
  </div>
</template>

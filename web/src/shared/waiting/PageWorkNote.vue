<script setup lang="ts">
/**
 * A place for the `WaitingNote` of the page's work. Only the one that was mounted last shows it.
 * So a page keeps one mounted, and each button that can start the work mounts its own while it is busy.
 */
import { computed, onUnmounted, useId } from "vue";
import { injectPageWork } from "./pageWork";
import WaitingNote from "./WaitingNote.vue";

const id = useId();
const page = injectPageWork();
page?.notes.value.push(id);
onUnmounted(() => page && (page.notes.value = page.notes.value.filter((each) => each !== id)));
const work = computed(() => (page?.notes.value.at(-1) === id ? page.pending.value : undefined));
</script>

<template>
  <WaitingNote v-if="work" :key="work.kind" :kind="work.kind" @cancel="work.cancel()" />
</template>

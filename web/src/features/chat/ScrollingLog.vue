<script setup lang="ts">
/** A pane that scrolls to each new entry, unless the reader has scrolled up. */
import { useResizeObserver } from "@vueuse/core";
import { useTemplateRef, watch } from "vue";

const SLACK_PX = 24;

/** `newest` changes with each new entry. */
const props = defineProps<{ label: string; newest?: number | string }>();
const pane = useTemplateRef("pane");

// Someone who has scrolled up to read is left there.
let atEnd = true;
let lastTop = 0;
function scrolled() {
  if (!pane.value) return;
  const { scrollHeight, scrollTop, clientHeight } = pane.value;
  atEnd = scrollHeight - scrollTop - clientHeight < SLACK_PX || (atEnd && scrollTop >= lastTop);
  lastTop = scrollTop;
}
function keepUp() {
  if (!atEnd || !pane.value) return;
  pane.value.scrollTo(0, pane.value.scrollHeight);
  // A pane that grows scrolls up by itself, which must not be taken for the reader scrolling.
  lastTop = pane.value.scrollTop;
}
watch(() => props.newest, keepUp, { flush: "post" });
useResizeObserver(pane, keepUp);
</script>

<template>
  <div ref="pane" class="pane small" role="log" tabindex="0" :aria-label="label" @scroll="scrolled"><slot /></div>
</template>

<style scoped>
.pane {
  overflow-y: auto;
  overflow-wrap: anywhere;
  overscroll-behavior: contain;
  scrollbar-width: thin;
}
</style>

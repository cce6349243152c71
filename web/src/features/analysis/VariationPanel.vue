<script setup lang="ts">
/** The side column while the board shows a variation. */
import { nextTick, useTemplateRef, watch } from "vue";
import BoardSwitches from "./BoardSwitches.vue";
import LinePanel from "./LinePanel.vue";
import { msg } from "./messages";
import PlayPanel from "./PlayPanel.vue";
import PositionActions from "./PositionActions.vue";
import type { Review, Variation } from "./review";

const props = defineProps<{ review: Review; variation: Variation; surface: HTMLElement | null }>();
const panel = useTemplateRef("panel");

// The button that led here is gone, and the controls have to be in view beside or below the board.
watch(
  () => props.variation.kind,
  async () => {
    await nextTick();
    panel.value?.focus({ preventScroll: true });
    panel.value?.scrollIntoView();
  },
  { immediate: true, flush: "post" },
);
</script>

<template>
  <section ref="panel" class="variation stack" tabindex="-1" :aria-label="msg(`${variation.kind}.title`)">
    <LinePanel v-if="variation.kind === 'line'" :review :move="variation.move" :rating="variation.rating" />
    <PlayPanel v-else :review :from="variation.inputs" :first-seat="variation.seat" :surface />
    <div class="card stack">
      <BoardSwitches :review />
      <PositionActions :review />
    </div>
  </section>
</template>

<style scoped>
.variation {
  gap: inherit;
  outline: none;
}
</style>

<script setup lang="ts">
/** Says above the board that it does not show the match, and leads back. */
import { onKeyStroke } from "@vueuse/core";
import BesideBoard from "@/games/BesideBoard.vue";
import { isKeyHandledElsewhere } from "@/shared/ui/shortcuts";
import { msg } from "./messages";
import type { Review } from "./review";

const { review } = defineProps<{ review: Review }>();
onKeyStroke("Escape", (event) => !isKeyHandledElsewhere(event) && review.open());
</script>

<template>
  <BesideBoard place="status">
    <div class="banner small">
      <strong class="truncate">{{ msg("notTheMatch") }}</strong>
      <button class="button" @click="review.open()">{{ msg("back") }}</button>
    </div>
  </BesideBoard>
</template>

<style scoped>
.banner {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 8px;
  height: 38px;
  padding: 3px 8px 0 14px;
  background: var(--action);
  color: var(--on-action);
}
.beside-status > .banner {
  margin-bottom: -8px;
  padding-top: 0;
  border-radius: inherit;
}
.banner .button {
  min-height: 30px;
  padding-inline: 10px;
  outline-color: var(--on-action);
  outline-offset: 0;
}
</style>

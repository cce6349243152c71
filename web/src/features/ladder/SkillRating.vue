<script setup lang="ts">
/** A player's rating with its uncertainty. */
import type { Schemas } from "@/shared/api/types";
import { msg } from "./messages";

defineProps<{ standing: Schemas["Standing"] }>();
</script>

<template>
  <span v-if="standing.rating === null">
    <span aria-hidden="true">–</span>
    <span class="sr-only">{{ msg("noRating") }}</span>
  </span>
  <span v-else>
    {{ standing.rating }}
    <small>{{ msg("uncertainty", { uncertainty: standing.uncertainty }) }}</small>
  </span>
</template>

<style scoped>
small {
  font-size: 0.8rem;
  font-weight: 400;
  white-space: nowrap;
}
</style>

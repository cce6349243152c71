<script setup lang="ts">
import type { Schemas } from "@/api/types";
import { say } from "./words";

defineProps<{ standing: Schemas["Standing"] }>();
</script>

<template>
  <span v-if="standing.rating === null">
    <span aria-hidden="true">–</span>
    <span class="unseen">{{ say("noRating") }}</span>
  </span>
  <span v-else>
    {{ standing.rating }}
    <small>{{ say("uncertainty", { uncertainty: standing.uncertainty }) }}</small>
  </span>
</template>

<style scoped>
small {
  font-size: 0.8rem;
  font-weight: 400;
  white-space: nowrap;
}
</style>

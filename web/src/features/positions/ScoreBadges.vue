<script setup lang="ts">
/** How many of its test positions a bot gets right, and how many of them its version changed. */
import { computed } from "vue";
import type { Schemas } from "@/shared/api/types";
import { changeOf } from "./judging";
import { msg } from "./messages";

const { kept } = defineProps<{ kept: Schemas["KeptPositions"] }>();
const tally = computed(() => {
  const countOf = (test: (each: Schemas["KeptPosition"]) => unknown) => kept.items.filter(test).length;
  return {
    version: kept.version,
    count: kept.items.length,
    done: countOf(({ check }) => check),
    right: countOf(({ check }) => check?.verdict === "right"),
    nowRight: countOf((each) => changeOf(each) === "nowRight"),
    broke: countOf((each) => changeOf(each) === "broke"),
  };
});
</script>

<template>
  <span class="row small" role="status">
    <span v-if="!kept.version" class="muted">{{ msg("unchecked") }}</span>
    <span v-else-if="tally.done < tally.count" class="badge">{{ msg("checking", tally) }}</span>
    <template v-else>
      <span class="badge" :class="{ good: tally.right === tally.count }">{{ msg("summary", tally) }}</span>
      <span v-if="tally.nowRight" class="badge good">{{ msg("countNowRight", { count: tally.nowRight }) }}</span>
      <span v-if="tally.broke" class="badge bad">{{ msg("countBroke", { count: tally.broke }) }}</span>
    </template>
  </span>
</template>

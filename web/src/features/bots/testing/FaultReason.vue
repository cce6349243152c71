<script setup lang="ts">
/** The line of a bot's stack trace that says what went wrong. The log below has the whole trace. */
import type { Schemas } from "@/shared/api/types";

const props = defineProps<{ log: Schemas["BotLog"] }>();
// Frames are indented in every language, whether they come before the error or after it.
const reason = props.log.moves
  .at(-1)
  ?.detail?.split("\n")
  .findLast((line) => /^\S/.test(line));
</script>

<template>
  <p v-if="reason" class="reason note bad">
    <code>{{ reason }}</code>
  </p>
</template>

<style scoped>
.reason {
  padding-block: 6px;
}
code {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}
</style>

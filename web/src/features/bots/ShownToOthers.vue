<script setup lang="ts">
/** Says how others see a bot's title or description, if redaction changes it. */
import { useQuery } from "@tanstack/vue-query";
import { refDebounced } from "@vueuse/core";
import { computed } from "vue";
import { api, unwrap } from "@/shared/api/client";
import { msg } from "./messages";

const TYPING_PAUSE_MS = 700;
/** Above what a save allows, and below what would wait in line. */
const LONGEST = 1000;

const { text } = defineProps<{ text: string }>();
const typed = computed(() => text.trim());
const settled = refDebounced(typed, TYPING_PAUSE_MS);
const { state: redacted } = useQuery({
  queryKey: ["shown-to-others", settled],
  queryFn: ({ signal }) =>
    unwrap(api.POST("/api/v1/redact", { body: { text: settled.value, purpose: "title", local_only: true }, signal })),
  enabled: () => !!settled.value && settled.value.length <= LONGEST,
});
</script>

<template>
  <p v-if="typed === settled && redacted.data?.spans.length" class="muted small" role="status">
    {{ msg("editor.othersSee", { text: redacted.data.text }) }}
  </p>
</template>

<style scoped>
p {
  margin-top: -6px;
  overflow-wrap: anywhere;
}
</style>

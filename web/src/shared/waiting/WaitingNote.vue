<script setup lang="ts">
/** Shows a slow request's place in line, with a Cancel button. Mount it while the request is pending. */
import { useQuery } from "@tanstack/vue-query";
import { useTimeout, whenever } from "@vueuse/core";
import { computed, useTemplateRef } from "vue";
import { api, unwrap } from "@/shared/api/client";
import type { Schemas } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import { msg } from "./messages";
import PlaceInLine from "./PlaceInLine.vue";

const DELAY_MS = 1000;
const POLL_MS = 1000;

const { kind } = defineProps<{ kind: Schemas["Waiting"]["kind"] }>();
defineEmits<{ cancel: [] }>();

const slow = useTimeout(DELAY_MS);
const { state: line } = useQuery({
  queryKey: ["waiting"],
  queryFn: () => unwrap(api.GET("/api/v1/waiting")),
  enabled: slow,
  refetchInterval: POLL_MS,
});
const shown = computed(() => slow.value && line.isFetched);
// The server does not say which of the user's requests is this one, so the longest wait is shown.
const waiting = computed(() => {
  const sameKind = shown.value ? (line.data ?? []).filter((each) => each.kind === kind) : [];
  return sameKind.sort((one, other) => other.place - one.place)[0];
});

const note = useTemplateRef("note");
whenever(
  shown,
  // A note above the screen is one that the user has scrolled away from.
  () => note.value && note.value.getBoundingClientRect().top > 0 && note.value.scrollIntoView({ block: "nearest" }),
  { flush: "post" },
);
</script>

<template>
  <!-- A screen reader announces only changes, so the note is in the page before it has text. -->
  <div ref="note" :class="shown ? 'waiting note' : 'sr-only'">
    <PlaceInLine :waiting>{{ shown ? msg(`running.${kind}`) : "" }}</PlaceInLine>
    <button v-if="shown" type="button" class="button" @click="$emit('cancel')">{{ t("state.cancel") }}</button>
  </div>
</template>

<style scoped>
.waiting {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: space-between;
  gap: 8px;
  padding: 4px 4px 4px 14px;
  background: var(--accent-soft);
  color: var(--ink);
  scroll-margin: 8px;
}
.button {
  min-height: 32px;
  padding-inline: 12px;
}
@media (pointer: coarse) {
  .button {
    min-height: 42px;
  }
}
</style>

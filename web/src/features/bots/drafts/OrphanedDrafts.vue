<script setup lang="ts">
/** Links to the drafts of deleted bots, which nothing else leads to. */
import { computed } from "vue";
import type { Schemas } from "@/shared/api/types";
import { msg } from "../messages";
import { openDraftStore } from "./store";

const props = defineProps<{ bots: Schemas["BotSummary"][] }>();
const gone = (slot: string) => !slot.startsWith("new") && !props.bots.some(({ id }) => String(id) === slot);
const titles = computed(
  () =>
    new Map(
      openDraftStore()
        .list(gone)
        .map(({ slot, title }) => [slot, title]),
    ),
);
</script>

<template>
  <p v-if="titles.size" class="note warn row">
    {{ msg("drafts.orphaned") }}
    <RouterLink v-for="[slot, title] in titles" :key="slot" :to="`/bots/${slot}`">
      {{ title.trim() || msg("editor.untitled") }}
    </RouterLink>
  </p>
</template>

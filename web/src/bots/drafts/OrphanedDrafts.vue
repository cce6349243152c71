<script setup lang="ts">
import type { Schemas } from "@/api/types";
import { say } from "../words";
import { openDraftStore } from "./store";

/** Links to the drafts of bots that have been deleted, which nothing else leads to. */
const props = defineProps<{ bots: Schemas["BotSummary"][] }>();
const gone = (slot: string) => !slot.startsWith("new") && !props.bots.some(({ id }) => String(id) === slot);
const titles = new Map(
  openDraftStore()
    .list(gone)
    .map(({ slot, title }) => [slot, title]),
);
</script>

<template>
  <p v-if="titles.size" class="note warn row">
    {{ say("drafts.orphaned") }}
    <RouterLink v-for="[slot, title] in titles" :key="slot" :to="`/bots/${slot}`">
      {{ title.trim() || say("editor.untitled") }}
    </RouterLink>
  </p>
</template>

<script setup lang="ts">
import type { Playback } from "@/features/replay/playback";
import type { Schemas } from "@/shared/api/types";
import BotLogPanel from "./BotLogPanel.vue";

defineProps<{
  replay: Schemas["Replay"];
  logs: Schemas["BotLog"][];
  playback: Playback;
  /** Given in the editor, where the code is saved before it is tried. */
  prepare?: () => Promise<unknown>;
}>();
</script>

<template>
  <BotLogPanel v-for="log in logs" :key="log.seat" :replay :log :playback :prepare />
</template>

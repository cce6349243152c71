<script setup lang="ts">
import type { Schemas } from "@/api/types";
import type { Playback } from "@/replay/playback";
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

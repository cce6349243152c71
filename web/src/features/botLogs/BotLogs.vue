<script setup lang="ts">
/** The logs of the user's bots, beside a replay. */
import type { Playback } from "@/features/replay/playback";
import type { Schemas } from "@/shared/api/types";
import BotLogPanel from "./BotLogPanel.vue";

defineProps<{
  replay: Schemas["Replay"];
  logs: Schemas["BotLog"][];
  playback: Playback;
  /** Saves the code before it is tried. Only the editor passes it. */
  prepare?: () => Promise<unknown>;
}>();
</script>

<template>
  <BotLogPanel v-for="log in logs" :key="log.seat" :replay :log :playback :prepare />
</template>

<script setup lang="ts">
/** Explains the marks of threats. */
import type { Json } from "@/shared/api/types";
import { msg } from "./messages";
import ThreatMark from "./ThreatMark.vue";
import { THREATS } from "./view";

defineProps<{ overlay?: Json }>();
</script>

<template>
  <li v-for="threat in THREATS" :key="threat">
    <svg viewBox="-0.4 -0.4 0.8 0.8" aria-hidden="true"><ThreatMark :threat :seat="0" /></svg>
    {{ msg(`threat.${threat}`) }}
  </li>
  <li>{{ msg("whoseThreat") }}</li>
</template>

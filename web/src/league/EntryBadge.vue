<script setup lang="ts">
import type { Entry } from "./entries";
import { say } from "./words";

defineProps<{ entry: Entry }>();
</script>

<template>
  <span v-if="entry.benched" class="badge bad">{{ say("benched") }}</span>
  <span v-else-if="entry.placing" class="badge warn" :title="say('placingText')">{{ say("placing") }}</span>
</template>

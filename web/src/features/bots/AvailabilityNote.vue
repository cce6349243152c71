<script setup lang="ts">
/** Warns that this server has no sandbox, or lacks the bot's language. */
import { computed } from "vue";
import type { Schemas } from "@/shared/api/types";
import { msg } from "./messages";

const props = defineProps<{ abilities: Schemas["Abilities"]; language?: string }>();
const missing = computed(() =>
  props.abilities.languages.find((each) => each.name === props.language && !each.available),
);
</script>

<template>
  <div v-if="!abilities.isolation" class="note warn" role="status">
    {{ msg("bots.noSandbox") }}
    <pre v-if="abilities.problem">{{ abilities.problem }}</pre>
  </div>
  <div v-else-if="missing" class="note warn" role="status">
    {{ msg("bots.missing", { language: missing.label }) }}
    <template v-if="missing.install">
      {{ msg("bots.install") }}
      <pre>{{ missing.install }}</pre>
    </template>
  </div>
</template>

<script setup lang="ts">
/** An input for a moment, which repeats it with its weekday and the viewer's time zone. */
import { computed } from "vue";
import type { Problem } from "@/shared/api/types";
import TextField from "@/shared/ui/TextField.vue";
import { msg } from "./messages";
import { zonedTime } from "./time";

defineProps<{ label: string; problem?: Problem }>();
const value = defineModel<string>({ required: true });
const hint = computed(() => (Date.parse(value.value) ? msg("yourZone", { time: zonedTime(value.value) }) : undefined));
</script>

<template>
  <TextField
    v-model="value"
    name="deadline"
    type="datetime-local"
    max="9999-12-31T23:59"
    required
    :label
    :hint
    :problem
  />
</template>

<script setup lang="ts">
/** The result of a submission's check, or that it is disqualified. */
import { msg } from "./messages";
import type { Submission } from "./submission";

const TONES = { checking: "warn", passed: "good", failed: "bad" };

defineProps<{ submission: Submission }>();
</script>

<template>
  <span v-if="submission.disqualified_for !== null" class="badge bad">{{ msg("disqualified") }}</span>
  <span v-else class="badge" :class="TONES[submission.check.status]">
    {{ msg(`check.${submission.check.status}`) }}
  </span>
</template>

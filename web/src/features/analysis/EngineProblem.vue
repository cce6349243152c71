<script setup lang="ts">
/** Says why the engine gave no answer. */
import { problemOf } from "@/shared/api/errors";
import { t } from "@/shared/i18n";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { UnsupportedBrowserError } from "./engine";
import { msg } from "./messages";

defineProps<{ error: unknown }>();
defineEmits<{ retry: [] }>();
</script>

<template>
  <p v-if="error instanceof UnsupportedBrowserError" class="note warn">{{ msg("unsupported") }}</p>
  <template v-else>
    <ProblemNote :problem="problemOf(error)" />
    <button class="button" @click="$emit('retry')">{{ t("state.retry") }}</button>
  </template>
</template>

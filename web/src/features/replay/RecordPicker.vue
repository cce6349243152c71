<script setup lang="ts">
/** Chooses among the records in one file. */
import { t } from "@/shared/i18n";
import AppIcon from "@/shared/ui/AppIcon.vue";

const props = defineProps<{ count?: number }>();
/** The record's index, from 0. It is shown from 1. */
const index = defineModel<number>({ required: true });

function choose(wanted: number) {
  index.value = Math.max(0, Math.min((props.count ?? Infinity) - 1, Math.floor(wanted) || 0));
}
</script>

<template>
  <div class="row small tabular-nums">
    <button
      class="button square"
      :aria-label="t('replay.previousRecord')"
      :disabled="!index"
      @click="choose(index - 1)"
    >
      <AppIcon name="left" />
    </button>
    <input
      class="input"
      type="number"
      min="1"
      :max="count"
      :value="index + 1"
      :aria-label="t('replay.record')"
      :title="t('replay.record')"
      @change="choose(($event.target as HTMLInputElement).valueAsNumber - 1)"
    />
    <span v-if="count" class="muted">/ {{ count }}</span>
    <button
      class="button square"
      :aria-label="t('replay.nextRecord')"
      :disabled="index + 1 === count"
      @click="choose(index + 1)"
    >
      <AppIcon name="right" />
    </button>
  </div>
</template>

<style scoped>
input {
  width: 5em;
  font-size: 1rem;
}
</style>

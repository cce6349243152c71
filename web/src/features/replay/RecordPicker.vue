<script setup lang="ts">
/** Chooses among the records in one file. */
import { t } from "@/shared/i18n";
import AppIcon from "@/shared/ui/AppIcon.vue";

const props = defineProps<{ count: number }>();
/** The record's index, from 0. It is shown from 1. */
const index = defineModel<number>({ required: true });

function choose(wanted: number) {
  return (index.value = Math.max(0, Math.min(props.count - 1, Math.floor(wanted) || 0)));
}

function type({ target }: Event) {
  const field = target as HTMLInputElement;
  field.valueAsNumber = choose(field.valueAsNumber - 1) + 1;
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
      @change="type"
    />
    <span class="muted">/ {{ count }}</span>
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

<script setup lang="ts">
/** A labelled input for a whole number. It gives "" while it is empty. */
import TextField from "@/shared/ui/TextField.vue";

defineProps<{ label: string }>();
const value = defineModel<number | "">();
</script>

<template>
  <TextField
    :model-value="String(value ?? '')"
    :label
    :name="label"
    type="number"
    inputmode="numeric"
    @update:model-value="value = $event === '' ? '' : Number($event)"
  />
</template>

<script setup lang="ts">
/** A labelled text input, with an optional hint. */
import { useId } from "vue";
import type { Problem } from "@/shared/api/types";

defineOptions({ inheritAttrs: false });
/** `name` is the request's field, by which a problem marks the input at fault. */
defineProps<{ label: string; name: string; hint?: string; problem?: Problem }>();
const text = defineModel<string>({ required: true });
const id = useId();
</script>

<template>
  <div class="field">
    <label class="label" :for="id">{{ label }}</label>
    <input
      :id
      v-model="text"
      v-bind="$attrs"
      class="input"
      :name
      :aria-invalid="problem?.field === name"
      :aria-describedby="hint && `${id}-hint`"
    />
    <span v-if="hint" :id="`${id}-hint`" class="muted small">{{ hint }}</span>
  </div>
</template>

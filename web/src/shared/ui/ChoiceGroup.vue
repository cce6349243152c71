<script setup lang="ts" generic="Value">
/** A labelled row of radio buttons. */
import { useId } from "vue";

defineProps<{ label: string; choices: { value: Value; label: string; lang?: string }[] }>();
const chosen = defineModel<Value>({ required: true });
const id = useId();
</script>

<template>
  <div class="field" role="radiogroup" :aria-labelledby="id">
    <span :id class="label">{{ label }}</span>
    <div class="choices">
      <label v-for="choice in choices" :key="choice.label" :lang="choice.lang">
        <input v-model="chosen" type="radio" :name="id" :value="choice.value" />
        <span>{{ choice.label }}</span>
      </label>
    </div>
  </div>
</template>

<style scoped>
.choices {
  display: flex;
  padding: 3px;
  border-radius: var(--radius-small);
  background: var(--sunken);
}
label {
  position: relative;
  flex: 1;
}
input {
  position: absolute;
  width: 100%;
  height: 100%;
  margin: 0;
  border-radius: 8px;
  appearance: none;
  cursor: pointer;
}
label span {
  display: block;
  padding: 7px 6px;
  border-radius: 8px;
  color: var(--muted);
  font-size: 0.875rem;
  font-weight: 600;
  text-align: center;
  white-space: nowrap;
}
:checked + span {
  background: var(--accent);
  color: var(--surface);
}
</style>

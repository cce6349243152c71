<script setup lang="ts">
/** A radio group of four picture tiles. The slot draws each picture. */
import { useId } from "vue";

defineProps<{ label: string; tiles: { value: string; name: string; note: string }[]; disabled?: boolean }>();
const chosen = defineModel<string>({ required: true });
const group = useId();
</script>

<template>
  <div class="picker" role="radiogroup" :aria-label="label">
    <div class="tiles">
      <label v-for="{ value, name, note } in tiles" :key="value" :class="{ chosen: value === chosen, disabled }">
        <input v-model="chosen" type="radio" :name="group" :value :disabled :aria-label="name" />
        <span class="picture" aria-hidden="true"><slot :value /></span>
        <strong>{{ name }}</strong>
        <span class="remark muted">{{ note }}</span>
      </label>
    </div>
  </div>
</template>

<style scoped>
.picker {
  container-type: inline-size;
}
.tiles {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: clamp(5px, 1.6cqw, 12px);
}
label {
  position: relative;
  display: flex;
  flex-direction: column;
  padding: 3px 3px 6px;
  border: 2px solid var(--line);
  border-radius: 14px;
  line-height: 1.25;
  text-align: center;
  transition: translate 0.12s;
}
label:not(.disabled):hover {
  translate: 0 -2px;
}
.chosen {
  border-color: var(--action-edge);
  background: var(--warn-soft);
  box-shadow: 0 0 0 1px var(--action-edge);
}
.disabled:not(.chosen) .picture {
  opacity: 0.4;
}
input {
  position: absolute;
  z-index: 1;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  border-radius: 12px;
  appearance: none;
}
input:enabled {
  cursor: pointer;
}
.picture {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  place-items: center;
  aspect-ratio: var(--picture-aspect, 44 / 34);
  min-height: 0;
  margin-bottom: 5px;
  overflow: hidden;
  border-radius: 9px;
  background: var(--board-floor);
}
.remark {
  font-size: 0.8rem;
}
@container (width < 480px) {
  strong {
    font-size: min(0.8rem, 4.2cqw);
  }
  .remark {
    display: none;
  }
}
</style>

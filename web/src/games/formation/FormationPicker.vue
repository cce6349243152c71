<script setup lang="ts">
/** Radio buttons that choose one army's formation. */
import { useId } from "vue";
import { INK } from "../pen";
import { colourOf } from "./art/figures";
import type { Menu, Formation } from "./menu";
import { formationName, msg } from "./messages";
import type { Army } from "./view";

const props = defineProps<{ menu: Menu; army: Army; chosen: Formation; disabled: boolean }>();
const emit = defineEmits<{ choose: [formation: Formation] }>();
const id = useId();
const { height, figure, units } = props.menu.scene;
const colours = units.filter(({ army }) => army === props.army).map(({ kind }) => colourOf(kind));

/** Returns an SVG viewBox centred on a formation. All formations are drawn to one scale. */
function centredOn({ places }: Formation) {
  const side = height - figure;
  const from = (values: number[]) => (Math.min(...values) + Math.max(...values) - side) / 2;
  return [from(places.map(([x]) => x)), from(places.map(([, y]) => y)), side, side].join(" ");
}
</script>

<template>
  <div class="field" role="radiogroup" :aria-labelledby="id">
    <span :id class="label">{{ msg(`army.${army}`) }}</span>
    <div class="formations">
      <label v-for="formation in menu[army]" :key="formation.name" class="offer">
        <input type="radio" :name="id" :checked="formation === chosen" :disabled @click="emit('choose', formation)" />
        <svg :viewBox="centredOn(formation)" :stroke="INK" stroke-width="14" aria-hidden="true">
          <circle v-for="([cx, cy], index) in formation.places" :key="index" :cx :cy r="48" :fill="colours[index]" />
        </svg>
        <span class="truncate">{{ formationName(formation.name) }}</span>
      </label>
    </div>
  </div>
</template>

<style scoped>
.formations {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 6px;
}
.offer {
  position: relative;
  display: grid;
  justify-items: center;
  padding: 4px 2px;
  border-radius: var(--radius-small);
  background: var(--sunken);
  color: var(--muted);
  font-size: 0.8rem;
  font-weight: 600;
}
.offer:has(:checked) {
  background: var(--accent-soft);
  color: var(--accent);
  box-shadow: inset 0 0 0 2px var(--accent);
}
.offer:has(:enabled):hover {
  color: var(--accent);
}
.offer:has(:disabled:not(:checked)) {
  opacity: 0.45;
}
input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  border-radius: inherit;
  appearance: none;
}
input:enabled {
  cursor: pointer;
}
svg {
  height: 54px;
}
.landscape svg {
  height: 34px;
}
.landscape .offer {
  font-size: 0.7rem;
}
</style>

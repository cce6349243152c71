<script setup lang="ts">
/** An army's count of living units, with a small icon for each unit. */
import { computed } from "vue";
import { colourOf } from "./art/figures";
import { msg } from "./messages";
import type { Army, FormationScene, FormationView } from "./view";

const props = defineProps<{ scene: FormationScene; view: FormationView; army: Army }>();
const pips = computed(() =>
  props.scene.units.flatMap(({ army, kind }, id) =>
    army === props.army ? { colour: colourOf(kind), alive: props.view.units[id]?.[3] === null } : [],
  ),
);
const count = computed(() => pips.value.filter(({ alive }) => alive).length);
</script>

<template>
  <div class="army-count" :class="army" role="img" :aria-label="msg('living', { army: msg(`army.${army}`), count })">
    <span class="pips">
      <svg v-for="({ colour, alive }, index) in pips" :key="index" viewBox="0 0 12 16" :class="{ fallen: !alive }">
        <path v-if="army === 'left'" :fill="colour" d="M4 6.5a3.3 3.3 0 1 1 4 0 5 4.8 0 1 1-4 0z" />
        <path v-else :fill="colour" d="M1 2q5-3 10 0 0 8-6 14 1-8-4-14z" />
      </svg>
    </span>
    <strong class="tabular-nums">{{ count }}</strong>
  </div>
</template>

<style scoped>
.army-count {
  display: flex;
  align-items: center;
  gap: 6px;
}
.right {
  flex-direction: row-reverse;
}
strong {
  font-size: 1.35rem;
  line-height: 1;
}
.pips {
  display: grid;
  grid-auto-flow: column;
  gap: 1px;
}
svg {
  width: 12px;
  transition: opacity 0.3s;
}
.fallen {
  opacity: 0.2;
}
@container (width < 600px) {
  .army-count {
    gap: 3px;
  }
  .pips {
    grid-template-rows: auto auto;
  }
  svg {
    width: 7px;
  }
}
</style>

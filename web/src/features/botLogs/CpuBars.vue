<script setup lang="ts">
/** A bar chart of a bot's CPU time on each step. */
import { computed } from "vue";
import type { Schemas } from "@/shared/api/types";
import { msg } from "./messages";

/** The shortest bar, as a share of the full height, so that a quick move still shows. */
const LEAST_SHARE = 0.06;

const props = defineProps<{ moves: Schemas["ExplainedMove"][]; step: number }>();
defineEmits<{ chosen: [step: number] }>();

const bars = computed(() =>
  props.moves.map(({ step, fault, cpu_ms = 0, limit_ms }) => ({
    step,
    fault,
    share: limit_ms ? cpu_ms / limit_ms : 0,
  })),
);
const nearest = computed(() => bars.value.reduce((one, other) => (other.share > one.share ? other : one)));
</script>

<template>
  <svg :viewBox="`0 0 ${Math.max(bars.length, 20)} 1`" preserveAspectRatio="none" role="img" :aria-label="msg('bars')">
    <g
      v-for="(bar, x) in bars"
      :key="x"
      :class="{ current: bar.step === step, failed: bar.fault }"
      @click="$emit('chosen', bar.step)"
    >
      <rect class="slot" :x width="1" height="1" />
      <rect
        :x="x + 0.1"
        :y="1 - Math.max(LEAST_SHARE, bar.share)"
        width="0.8"
        :height="Math.max(LEAST_SHARE, bar.share)"
      />
    </g>
  </svg>
  <button class="link muted small" @click="$emit('chosen', nearest.step)">
    {{ msg("nearest", { step: nearest.step, percent: Math.round(nearest.share * 100) }) }}
  </button>
</template>

<style scoped>
svg {
  width: 100%;
  height: 36px;
  border-top: 1px dashed var(--line-strong);
  background: var(--sunken);
}
g {
  fill: var(--accent);
  cursor: pointer;
}
.failed {
  fill: var(--bad);
}
.slot {
  fill: transparent;
}
.current .slot {
  fill: var(--action);
  opacity: 0.55;
}
.link {
  align-self: start;
  font-weight: 400;
  text-align: left;
}
</style>

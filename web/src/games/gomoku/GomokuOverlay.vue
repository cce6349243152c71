<script setup lang="ts">
/** Draws the analysis inside the board's SVG: threats, and labels on the mover's points. */
import { computed } from "vue";
import type { OverlayProps } from "../analysis";
import MoveLabel from "../MoveLabel.vue";
import ThreatMark from "./ThreatMark.vue";
import { THREATS, type GomokuThreats, type Point } from "./view";

const props = defineProps<OverlayProps>();
const at = ([row, column]: Point) => `translate(${column} ${row})`;
const labels = computed(() =>
  props.marks.flatMap((mark) => (Array.isArray(mark.action) ? { mark, place: at(mark.action as Point) } : [])),
);

/** Each side's strongest threat at each point. One that shares its point moves to that side's corner. */
const threats = computed(() => {
  const sides = ((props.overlay as GomokuThreats | undefined)?.threats ?? []).map(
    (side) => new Map(THREATS.toReversed().flatMap((threat) => side[threat].map((point) => [at(point), threat]))),
  );
  return sides.flatMap((side, seat) =>
    Array.from(side, ([place, threat]) => {
      const labelled = labels.value.some((label) => label.place === place);
      const shift = (labelled ? 0.36 : sides[1 - seat]?.has(place) ? 0.2 : 0) * (seat ? 1 : -1);
      return { seat, threat, transform: `${place} translate(${shift} ${-Math.abs(shift)}) scale(${shift ? 0.7 : 1})` };
    }),
  );
});
</script>

<template>
  <g class="overlay">
    <MoveLabel v-for="{ mark, place } in labels" :key="place" :mark :transform="place" />
    <ThreatMark v-for="threat in threats" :key="threat.transform" v-bind="threat" />
  </g>
</template>

<script setup lang="ts">
/** The chess sign for a kind of mistake. */
import type { Mistake } from "@/games/analysis";

const SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

const { mistake } = defineProps<{ mistake: Mistake | null }>();
</script>

<template>
  <!-- A decisive move may be too small a slip to count as a mistake. -->
  <span class="glyph" :class="mistake" aria-hidden="true">{{ SIGNS[mistake ?? "inaccuracy"] }}</span>
</template>

<style scoped>
.glyph {
  display: inline-block;
  min-width: 18px;
  border: 1px solid var(--surface);
  border-radius: 9px;
  background: #ffe27a;
  color: #10152b;
  font-size: 11px;
  font-weight: 800;
  line-height: 16px;
  text-align: center;
}
.mistake {
  background: #ffab5c;
}
.blunder {
  background: #b3162d;
  color: #ffffff;
}
</style>

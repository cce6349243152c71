<script setup lang="ts">
/** The banner that names the winning army. */
import { msg } from "./messages";
import type { Army } from "./view";

defineProps<{ winner: Army; survivors: number }>();
</script>

<template>
  <div class="banner" :class="winner">
    <strong>{{ msg(`won.${winner}`) }}</strong>
    <span>{{ msg("standing", { count: survivors }) }}</span>
  </div>
</template>

<style scoped>
.banner {
  position: absolute;
  inset: 3% 3% auto;
  display: grid;
  padding: 1.2cqw 5cqw;
  border-block: max(3px, 0.5cqw) solid #ffd34d;
  background: #b52a26;
  color: #fff3d6;
  font-size: max(0.8rem, 2.2cqw);
  line-height: 1.25;
  text-align: center;
  clip-path: polygon(0 0, 100% 0, 95% 50%, 100% 100%, 0 100%, 5% 50%);
  animation: unfurl 0.45s ease-out;
}
.right {
  border-color: #2fbf9a;
  background: #35245a;
}
strong {
  font-size: max(0.9rem, 4cqw);
  font-weight: 800;
}
@keyframes unfurl {
  from {
    clip-path: polygon(45% 0, 55% 0, 50% 50%, 55% 100%, 45% 100%, 50% 50%);
  }
}
</style>

<script setup lang="ts">
/** The icon beside a player's name. */
import FormationEmblem from "./FormationEmblem.vue";

defineProps<{ seat: number }>();
</script>

<template>
  <span class="mark"><FormationEmblem /></span>
</template>

<style scoped>
.mark {
  display: inline-flex;
  flex: none;
  width: 28px;
  height: 28px;
  overflow: hidden;
  border-radius: 8px;
}
</style>

<script setup lang="ts">
/** Moves an error into the editor's toolbar on a small screen, and elsewhere leaves it in place. */
import { inject } from "vue";
import { ERROR_AREA } from "./toolbar";

const area = inject(ERROR_AREA);
</script>

<template>
  <Teleport v-if="area" :to="area"><slot /></Teleport>
  <slot v-else />
</template>

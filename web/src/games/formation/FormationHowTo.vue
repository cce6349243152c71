<script setup lang="ts">
/** The rules. */
import { msg } from "./messages";
</script>

<template>
  <p class="muted small">{{ msg("rules") }} {{ msg("tip") }}</p>
</template>

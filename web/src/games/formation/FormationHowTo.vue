<script setup lang="ts">
import { say } from "./words";
</script>

<template>
  <p class="muted small">{{ say("rules") }} {{ say("tip") }}</p>
</template>

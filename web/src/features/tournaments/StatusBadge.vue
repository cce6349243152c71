<script setup lang="ts">
/** Whether a tournament is waiting, playing or finished. */
import type { Schemas } from "@/shared/api/types";
import { msg } from "./messages";

defineProps<{ status: Schemas["Tournament"]["status"] }>();
</script>

<template>
  <span class="badge" :class="{ good: status === 'open', warn: status === 'running' }">
    {{ msg(`status.${status}`) }}
  </span>
</template>

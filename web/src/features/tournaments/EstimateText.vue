<script setup lang="ts">
/** How long a tournament will take. */
import type { Schemas } from "@/shared/api/types";
import { msg } from "./messages";
import { duration } from "./time";

defineProps<{ estimate: Schemas["Estimate"] }>();
</script>

<template>
  <p class="small">
    {{
      msg("estimate", {
        games: estimate.games.toLocaleString("en"),
        quick: duration(estimate.quick_seconds, true),
        slow: duration(estimate.slow_seconds, true),
      })
    }}
  </p>
</template>

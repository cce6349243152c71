<script setup lang="ts">
/** Leads from a replay to its tournament. Going back through the history returns to the pairing that was open. */
import { useRouter } from "vue-router";
import AppIcon from "@/shared/ui/AppIcon.vue";
import { msg } from "./messages";

const { id } = defineProps<{ id: number }>();
const router = useRouter();

function leave() {
  if (String(history.state.back).startsWith("/tournaments/")) router.back();
  else void router.push(`/tournaments/${id}`);
}
</script>

<template>
  <a class="button" :href="`/tournaments/${id}`" @click.exact.prevent="leave">
    <AppIcon name="left" />
    {{ msg("back") }}
  </a>
</template>

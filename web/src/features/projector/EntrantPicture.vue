<script setup lang="ts">
/** An entrant's avatar, two em wide. */
import UserAvatar from "@/shared/ui/UserAvatar.vue";
import type { Entrant } from "./slides";

defineProps<{ entrant?: Entrant }>();
</script>

<template>
  <span class="picture"><UserAvatar :src="entrant?.user?.avatar" bot /></span>
</template>

<style scoped>
.picture {
  display: grid;
  flex: none;
}
/* The avatar sets its own size in pixels. */
.picture > * {
  font-size: inherit !important;
}
</style>

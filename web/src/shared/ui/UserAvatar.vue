<script setup lang="ts">
/** A user's picture, or an icon if there is none. */
import { computed, ref } from "vue";
import AppIcon from "./AppIcon.vue";
import { newestAvatar } from "./avatars";

const { src, size = 36 } = defineProps<{ src?: string; bot?: boolean; size?: number }>();
const address = computed(() => src && newestAvatar(src));
const unreachable = ref<string>();
</script>

<template>
  <span class="avatar" :style="{ fontSize: `${size / 2}px` }">
    <img v-if="address && address !== unreachable" :src="address" alt="" @error="unreachable = address" />
    <AppIcon v-else :name="bot ? 'bot' : 'person'" />
  </span>
</template>

<style scoped>
.avatar {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 2em;
  height: 2em;
  overflow: hidden;
  border-radius: 28%;
  background: var(--accent-soft);
  color: var(--accent);
}
img {
  width: 100%;
}
</style>

<script setup lang="ts">
/** A player's name, linked to their profile if they have one. */

defineProps<{ name: string; userId?: number }>();
</script>

<template>
  <RouterLink v-if="userId" class="name" :to="{ path: `/users/${userId}`, query: { game: $route.query.game } }">
    {{ name }}
  </RouterLink>
  <span v-else class="name">{{ name }}</span>
</template>

<style scoped>
.name {
  min-width: 0;
  color: inherit;
  font-weight: 700;
  text-decoration: none;
  overflow-wrap: anywhere;
}
/* The name stays clickable above a link that is stretched over its row. */
a {
  position: relative;
  z-index: 1;
}
a:hover {
  text-decoration: underline;
}
</style>

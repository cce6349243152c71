<script setup lang="ts">
import { t } from "@/i18n";
</script>

<template>
  <footer class="row muted small">
    <span>{{ t("site.tagline") }}</span>
    <a href="/docs/">{{ t("site.api") }}</a>
  </footer>
</template>

<style scoped>
footer {
  justify-content: center;
  gap: 4px 16px;
  padding: 16px var(--gutter);
}
</style>

<script setup lang="ts">
/** The footer of every page. */
import { t } from "@/shared/i18n";
</script>

<template>
  <footer class="row muted small">
    <span>{{ t("site.tagline") }}</span>
    <RouterLink to="/redact">{{ t("nav.redact") }}</RouterLink>
    <a href="/docs/">{{ t("site.api") }}</a>
  </footer>
</template>

<style scoped>
footer {
  justify-content: center;
  gap: 4px 16px;
  padding: 16px var(--gutter);
}
@media (width < 640px) {
  span {
    width: 100%;
    text-align: center;
  }
}
</style>

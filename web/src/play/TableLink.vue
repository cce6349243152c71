<script setup lang="ts">
import { useDocumentVisibility, whenever } from "@vueuse/core";
import { t } from "@/i18n";
import EmptyState from "@/ui/EmptyState.vue";
import { connect, table } from "./table";

/** An onlooker takes no seat, which another tab may be using. */
const props = defineProps<{ onlooker?: boolean }>();

// A tab in the background opens this page too, when another logs in or the browser restores it.
const visibility = useDocumentVisibility();
whenever(
  () => visibility.value === "visible" && !props.onlooker,
  () => (table.link === "closed" || table.link === "replaced") && connect(),
  { immediate: true, once: true },
);
</script>

<template>
  <EmptyState
    v-if="table.link === 'replaced' && !onlooker"
    class="column narrow"
    icon="warning"
    :title="t('link.replaced')"
    :text="t('link.replacedText')"
    role="alert"
  >
    <button class="button primary large" @click="connect">{{ t("link.playHere") }}</button>
  </EmptyState>
  <slot v-else />
  <p v-if="table.link === 'lost'" class="lost note warn" role="alert">{{ t("link.reconnecting") }}</p>
</template>

<style scoped>
.lost {
  position: fixed;
  z-index: 6;
  top: 8px;
  left: 50%;
  width: max-content;
  max-width: 94vw;
  font-weight: 600;
  translate: -50%;
}
</style>

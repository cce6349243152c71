<script setup lang="ts">
/** Opens the play socket for its content, and says when it is lost or another tab has the seat. */
import { useDocumentVisibility, whenever } from "@vueuse/core";
import { t } from "@/shared/i18n";
import { connect, playState } from "@/shared/live/play";
import EmptyState from "@/shared/ui/EmptyState.vue";

/** A spectator opens no play socket, since that would take the seat from another tab. */
const props = defineProps<{ spectator?: boolean }>();

// Connect only when visible: a background tab opens this page too, when another logs in or the browser restores it.
const visibility = useDocumentVisibility();
whenever(
  () => visibility.value === "visible" && !props.spectator,
  () => (playState.connection === "closed" || playState.connection === "replaced") && connect(),
  { immediate: true, once: true },
);
</script>

<template>
  <EmptyState
    v-if="playState.connection === 'replaced' && !spectator"
    class="column narrow"
    icon="warning"
    :title="t('connection.replaced')"
    :text="t('connection.replacedText')"
    role="alert"
  >
    <button class="button primary large" @click="connect">{{ t("connection.playHere") }}</button>
  </EmptyState>
  <slot v-else />
  <p v-if="playState.connection === 'lost'" class="lost note warn" role="alert">{{ t("connection.reconnecting") }}</p>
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

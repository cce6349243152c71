<script setup lang="ts">
/** Opens the play socket for its content, and says when it is lost or another client has the seat. */
import { useDocumentVisibility, whenever } from "@vueuse/core";
import { t } from "@/shared/i18n";
import { connect, playState } from "@/shared/live/play";
import SeatElsewhere from "./SeatElsewhere.vue";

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
  <SeatElsewhere v-if="playState.connection === 'replaced' && !spectator" />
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

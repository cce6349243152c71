<script setup lang="ts">
/** Shows the operator's broadcasts until they are dismissed. */
import { t } from "@/shared/i18n";
import { broadcasts, dismiss } from "@/shared/live/broadcasts";
import AppIcon from "@/shared/ui/AppIcon.vue";
</script>

<template>
  <div class="broadcasts">
    <div v-for="{ id, text } in broadcasts" :key="id" class="broadcast" role="alert">
      <AppIcon name="bell" />
      <p>{{ text }}</p>
      <button :aria-label="t('state.close')" @click="dismiss(id)"><AppIcon name="close" /></button>
    </div>
  </div>
</template>

<style scoped>
/* The banner lies over the page, since moving the board in mid-match would cost a turn. */
.broadcasts {
  position: fixed;
  z-index: 8;
  top: 6px;
  left: 50%;
  display: grid;
  gap: 6px;
  width: max-content;
  max-width: min(94vw, 640px);
  translate: -50%;
}
.broadcast {
  display: flex;
  align-items: center;
  gap: 10px;
  padding-left: 14px;
  border-radius: var(--radius-small);
  background: var(--action);
  color: var(--on-action);
  font-weight: 600;
  box-shadow: 0 6px 24px var(--scrim);
}
p {
  flex: 1;
  padding-block: 8px;
  overflow-wrap: anywhere;
}
button {
  display: grid;
  padding: 12px;
  border: 0;
  background: none;
  cursor: pointer;
  outline-color: var(--on-action);
  outline-offset: -4px;
}
</style>

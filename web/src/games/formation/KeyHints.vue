<script setup lang="ts">
/** A row of buttons, each of which shows and handles a keyboard shortcut. */
import { useEventListener } from "@vueuse/core";
import { isKeyHandledElsewhere } from "@/shared/ui/shortcuts";

export interface Hint {
  /** The key's name, as `aria-keyshortcuts` spells it. */
  key: string;
  /** The text shown on the key, if it differs from `key`. */
  cap?: string;
  label: string;
  disabled?: boolean;
  run(): unknown;
}

const props = defineProps<{ hints: Hint[] }>();

function shouldHandle(event: KeyboardEvent) {
  const target = event.target as Element;
  // Shortcuts must still work while a formation's radio button has the focus.
  if (target.matches(".offer input")) return !(event.ctrlKey || event.metaKey || event.altKey);
  return !isKeyHandledElsewhere(event) && !(event.key === " " && target.closest("button, summary"));
}

useEventListener("keydown", (event) => {
  // The code serves layouts and input methods whose keys give no Latin letter.
  const pressed = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace(/^Key/, "");
  const hint = props.hints.find(({ key }) => key === pressed);
  if (!hint || !shouldHandle(event)) return;
  event.preventDefault();
  if (!event.repeat && !hint.disabled) hint.run();
});
</script>

<template>
  <div class="hints">
    <!-- A click leaves the focus alone, or Space would then press that button again. -->
    <button
      v-for="({ key, cap, label, disabled, run }, index) in hints"
      :key
      class="button"
      :class="{ primary: index === 0 }"
      :aria-keyshortcuts="key"
      :disabled
      @mousedown.prevent
      @click="run()"
    >
      <kbd class="keyboard-only" aria-hidden="true">{{ cap ?? key }}</kbd>
      {{ label }}
    </button>
  </div>
</template>

<style scoped>
.hints {
  display: flex;
  gap: 5px;
}
.button {
  gap: 6px;
  padding-inline: 11px;
  font-size: 0.9rem;
}
.beside-controls .button {
  flex: 1;
}
.button:not(.primary) {
  border: 0;
  background: var(--bar-raised);
  color: var(--on-bar);
}
.button:not(.primary):hover {
  filter: brightness(1.25);
}
kbd {
  border-color: currentcolor;
}
@container (width < 440px) {
  kbd {
    display: none;
  }
  .button {
    padding-inline: 9px;
  }
}
</style>

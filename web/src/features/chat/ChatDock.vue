<script setup lang="ts">
/** The chat in a match. Put it at the end of a `.row`: it lies below that, or opens from a button on a phone. */
import { useMediaQuery } from "@vueuse/core";
import { computed, ref, useTemplateRef, watchEffect } from "vue";
import { t } from "@/shared/i18n";
import { userId } from "@/shared/session";
import AppIcon from "@/shared/ui/AppIcon.vue";
import { onGameFocus } from "@/shared/ui/shortcuts";
import ChatPanel from "./ChatPanel.vue";
import type { Conversation } from "./conversation";
import { msg } from "./messages";

const props = defineProps<{
  conversation: Conversation;
  /** Put the chat behind a button on every screen size. */
  folded?: boolean;
  /** Where the button goes instead of the row. */
  buttonPlace?: HTMLElement | null;
}>();
const small = useMediaQuery("(width < 640px), (width < 920px) and (orientation: portrait), (height < 500px)");
const collapsed = computed(() => props.folded || small.value);
const open = ref(false);
const opener = useTemplateRef("opener");

const lastRead = ref(0);
const markRead = () => (lastRead.value = props.conversation.lines.at(-1)?.id ?? 0);
markRead();
watchEffect(() => (open.value || !collapsed.value) && markRead());
const unread = computed(
  () => props.conversation.lines.filter(({ id, user }) => id > lastRead.value && user.id !== userId.value).length,
);

onGameFocus(() => (open.value = false));
// A line may be refused after the panel has closed, so the button shows that.
const unsent = computed(() => !open.value && !!props.conversation.outbox.problem);

function close() {
  open.value = false;
  opener.value?.focus({ preventScroll: true });
}
</script>

<template>
  <Teleport v-if="collapsed" :to="buttonPlace" :disabled="!buttonPlace">
    <button
      ref="opener"
      class="opener button square"
      :aria-label="unsent ? msg('titleUnsent') : unread ? msg('unread', { count: unread }) : msg('title')"
      :aria-expanded="open"
      @click="open = !open"
    >
      <AppIcon name="chat" />
      <span v-if="unsent" class="count unsent"><AppIcon name="warning" /></span>
      <span v-else-if="unread" class="count tabular-nums">{{ unread }}</span>
    </button>
  </Teleport>
  <ChatPanel v-show="open || !collapsed" class="dock" :class="{ collapsed }" :conversation>
    <button v-if="collapsed" class="closer" :aria-label="t('state.close')" @click="close">
      <AppIcon name="close" />
    </button>
  </ChatPanel>
</template>

<style scoped>
.dock {
  flex-basis: 100%;
  margin-top: 6px;
}
.opener {
  position: relative;
}
.count {
  position: absolute;
  top: -6px;
  right: -4px;
  min-width: 20px;
  border-radius: 10px;
  background: var(--action);
  color: var(--on-action);
  font-size: 0.75rem;
  line-height: 20px;
}
.unsent {
  display: grid;
  place-items: center;
  height: 20px;
}
.closer {
  margin: -12px -14px -8px 0;
  padding: 12px 14px;
  border: 0;
  background: none;
  cursor: pointer;
}
.dock.collapsed {
  --notices-height: 1.58rem;
  --lines-height: 5rem;
  position: fixed;
  z-index: 5;
  right: 0;
  bottom: 0;
  width: min(100%, 420px);
  max-height: 80dvh;
  border-radius: var(--radius) var(--radius) 0 0;
  box-shadow: 0 -4px 24px var(--scrim);
}
/* Beside the board, not over it. */
@media (height < 500px) and (width >= 540px) {
  .dock.collapsed {
    width: min(50%, 420px);
    max-height: 100dvh;
  }
}
</style>

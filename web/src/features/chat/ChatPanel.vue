<script setup lang="ts">
/** A chat: notices, lines, muting and the input. */
import { toRef, useTemplateRef } from "vue";
import { loadProblem } from "@/shared/api/query";
import { problemText } from "@/shared/i18n";
import { userId } from "@/shared/session";
import AppIcon from "@/shared/ui/AppIcon.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import ChatForm from "./ChatForm.vue";
import type { Conversation } from "./conversation";
import { msg } from "./messages";
import { mute, muted, unmute } from "./muting";
import ScrollingLog from "./ScrollingLog.vue";

const props = defineProps<{ conversation: Conversation }>();
const draft = toRef(props.conversation, "draft");
const form = useTemplateRef("form");

function edit(id: number) {
  props.conversation.edit(id);
  form.value?.focus();
}
</script>

<template>
  <section class="chat card">
    <div class="row spread">
      <h2 class="label">{{ msg("title") }}</h2>
      <slot />
    </div>
    <ScrollingLog class="notices muted" :label="msg('notices')" :newest="conversation.notes.at(-1)?.id">
      <p v-for="{ id, text } in conversation.notes" :key="id">{{ text() }}</p>
    </ScrollingLog>
    <ScrollingLog
      class="lines"
      :label="msg('title')"
      :newest="`${conversation.lines.at(-1)?.id} ${conversation.outbox.lines.length}`"
    >
      <p v-for="{ id, user, text } in conversation.lines" :key="id" class="line">
        <span>
          <bdi :class="{ mine: user.id === userId }">{{ user.username }}:</bdi>
          {{ text }}
        </span>
        <button
          v-if="user.id !== userId"
          class="mute"
          :aria-label="msg('mute', { name: user.username })"
          :title="msg('mute', { name: user.username })"
          @click="mute(user)"
        >
          <AppIcon name="muted" />
        </button>
      </p>
      <div v-for="{ id, text } in conversation.outbox.lines" :key="`unsent ${id}`" class="unsent line muted">
        <span>{{ text }}</span>
        <button
          v-if="conversation.outbox.problem"
          class="link"
          :aria-label="msg('takeBack', { text })"
          @click="edit(id)"
        >
          {{ msg("edit") }}
        </button>
      </div>
      <span v-if="conversation.log.data?.lines.length === 0 && !conversation.outbox.lines.length" class="muted">
        {{ msg("quiet") }}
      </span>
    </ScrollingLog>
    <div class="silenced row">
      <template v-for="(name, id) in muted" :key="id">
        <button
          v-if="conversation.log.data?.lines.some((line) => `${line.user.id}` === id)"
          class="badge truncate"
          @click="unmute(id)"
        >
          {{ msg("unmute", { name }) }}
        </button>
      </template>
    </div>
    <ProblemNote :problem="loadProblem(conversation.log)" />
    <p v-if="conversation.outbox.problem" class="note bad" role="alert">
      {{ msg("unsent") }} {{ problemText(conversation.outbox.problem) }}
      <button class="link" @click="conversation.outbox.send()">{{ msg("sendAgain") }}</button>
    </p>
    <ChatForm v-if="userId" ref="form" v-model="draft" :playing="conversation.playing" @send="conversation.send" />
    <RouterLink v-else class="button" :to="{ path: '/login', query: { next: $route.fullPath } }">
      {{ msg("logIn") }}
    </RouterLink>
  </section>
</template>

<style scoped>
.chat {
  display: flex;
  flex-direction: column;
  gap: 8px;
  min-width: 0;
  padding: 12px 14px 14px;
}
.notices {
  flex: none;
  max-height: var(--notices-height, 3.7rem);
  padding-inline: 10px;
  border-block: 4px solid transparent;
  border-radius: var(--radius-small);
  background: var(--sunken);
  font-size: 0.8rem;
  line-height: 1.35;
}
.notices:empty,
.silenced:empty {
  display: none;
}
.notices p:last-child {
  color: var(--ink);
}
.lines {
  flex: 1 1 var(--lines-height, 8.5rem);
  height: var(--lines-height, 8.5rem);
  min-height: 0;
}
.line {
  display: flex;
  align-items: start;
  justify-content: space-between;
  gap: 4px;
  min-height: 26px;
}
/* Stacked combining marks must not spill into other lines. */
.line span {
  overflow: hidden;
  padding-block: 2px;
}
.unsent span {
  font-style: italic;
}
.unsent .link {
  flex: none;
  min-height: 26px;
  padding-inline: 6px;
}
bdi {
  font-weight: 700;
}
.mine {
  color: var(--accent);
}
.mute {
  display: grid;
  flex: none;
  place-items: center;
  width: 30px;
  height: 26px;
  padding: 0;
  border: 0;
  background: none;
  color: var(--muted);
  cursor: pointer;
  outline-offset: -2px;
}
@media (hover: hover) {
  .line:not(:hover, :focus-within) .mute {
    opacity: 0;
  }
}
.silenced .badge {
  min-height: 26px;
  border: 0;
  cursor: pointer;
}
.note {
  padding-block: 6px;
}
</style>

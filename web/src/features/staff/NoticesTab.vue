<script setup lang="ts">
/** Sends a broadcast, and posts and removes the site's notices. */
import { reactive, ref, shallowRef, useTemplateRef } from "vue";
import { useNotices } from "@/features/notices/notices";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import { invalidate } from "@/shared/api/query";
import type { Schemas } from "@/shared/api/types";
import { dateAndTime } from "@/shared/i18n";
import ConfirmDialog from "@/shared/ui/ConfirmDialog.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import TextField from "@/shared/ui/TextField.vue";
import { msg } from "./messages";

const line = ref("");
const delivery = shallowRef<Schemas["Delivery"]>();
const sending = reactive(useAttempt());

async function broadcast() {
  delivery.value = undefined;
  delivery.value = await unwrap(api.POST("/api/v1/staff/broadcasts", { body: { text: line.value } }));
  if (delivery.value.backends) line.value = "";
}

const { notices } = useNotices();
const draft = ref({ title: "", text: "" });
const confirmation = useTemplateRef("confirmation");
const { busy, problem, attempt } = useAttempt();

async function post() {
  await unwrap(api.POST("/api/v1/staff/notices", { body: draft.value }));
  draft.value = { title: "", text: "" };
  await invalidate(["notices"]);
}

async function remove({ id, title }: { id: number; title: string }) {
  if (!(await confirmation.value?.ask({ title, text: msg("notices.removeText"), yes: msg("notices.remove") }))) return;
  await attempt(() => unwrap(api.DELETE("/api/v1/staff/notices/{notice_id}", { params: { path: { notice_id: id } } })));
  await invalidate(["notices"]);
}
</script>

<template>
  <form class="card stack" @submit.prevent="sending.attempt(broadcast)">
    <h2>{{ msg("broadcast.title") }}</h2>
    <TextField
      v-model="line"
      name="text"
      :label="msg('broadcast.text')"
      :hint="msg('broadcast.hint')"
      :problem="sending.problem"
      autocomplete="off"
      required
    />
    <ProblemNote :problem="sending.problem" />
    <p v-if="delivery" class="note" :class="delivery.silent_backends ? 'warn' : 'good'" role="status">
      {{ msg("broadcast.sent", { count: delivery.connections }) }}
      <template v-if="delivery.silent_backends">
        {{ msg("broadcast.silent", { count: delivery.silent_backends }) }}
      </template>
    </p>
    <button class="button" :disabled="sending.busy">{{ msg("broadcast.send") }}</button>
  </form>
  <section class="card stack">
    <h2>{{ msg("tabs.notices") }}</h2>
    <form class="stack" @submit.prevent="attempt(post)">
      <TextField
        v-model="draft.title"
        name="title"
        :label="msg('notices.title')"
        :problem
        autocomplete="off"
        required
      />
      <label class="field">
        <span class="label">{{ msg("notices.text") }}</span>
        <textarea v-model="draft.text" class="input" rows="4" :aria-invalid="problem?.field === 'text'" />
      </label>
      <ProblemNote :problem />
      <button class="button primary" :disabled="busy">{{ msg("notices.post") }}</button>
    </form>
    <LoadState v-slot="{ data }" :query="notices">
      <ul v-if="data.length">
        <li v-for="notice in data" :key="notice.id">
          <div>
            <strong>{{ notice.title }}</strong>
            <p class="muted small">{{ dateAndTime(notice.created_at) }}</p>
          </div>
          <button
            class="button danger"
            :aria-label="`${msg('notices.remove')} ${notice.title}`"
            :disabled="busy"
            @click="remove(notice)"
          >
            {{ msg("notices.remove") }}
          </button>
        </li>
      </ul>
    </LoadState>
    <ConfirmDialog ref="confirmation" />
  </section>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 10px;
  padding: 10px 0;
  border-top: 1px solid var(--line);
}
textarea {
  resize: vertical;
}
</style>

<script setup lang="ts">
/** Makes, lists and revokes the user's personal tokens. */
import { useQuery } from "@tanstack/vue-query";
import { computed, ref, useTemplateRef } from "vue";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import { invalidate } from "@/shared/api/query";
import type { Schemas } from "@/shared/api/types";
import { dateAndTime } from "@/shared/i18n";
import ConfirmDialog from "@/shared/ui/ConfirmDialog.vue";
import CopyButton from "@/shared/ui/CopyButton.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import TextField from "@/shared/ui/TextField.vue";
import { msg } from "./messages";

const queryKey = ["tokens"];
const { state: tokens } = useQuery({
  queryKey,
  queryFn: () => unwrap(api.GET("/api/v1/me/tokens")),
  // The user comes back from the terminal, where a token has just been used.
  refetchOnWindowFocus: true,
});
const confirmation = useTemplateRef("confirmation");
const name = ref("");
const created = ref<Schemas["CreatedToken"]>();
const command = computed(() =>
  tokens.data?.some(({ id }) => id === created.value?.id)
    ? `kob login ${location.origin} --token ${created.value?.token}`
    : undefined,
);
const { busy, problem, attempt } = useAttempt();

async function create() {
  created.value = await unwrap(api.POST("/api/v1/me/tokens", { body: { name: name.value } }));
  name.value = "";
  await invalidate(queryKey);
}

async function revoke({ id, name }: Schemas["PersonalToken"]) {
  const question = { title: msg("tokens.revokeTitle"), text: msg("tokens.revokeText", { name }) };
  if (!(await confirmation.value?.ask({ ...question, yes: msg("tokens.revoke") }))) return;
  const params = { path: { token_id: id } };
  await attempt(() => unwrap(api.DELETE("/api/v1/me/tokens/{token_id}", { params })));
  await invalidate(queryKey);
}
</script>

<template>
  <section class="card stack">
    <div>
      <h2>{{ msg("tokens.title") }}</h2>
      <p class="muted small">{{ msg("tokens.hint") }}</p>
    </div>
    <form class="stack" @submit.prevent="attempt(create)">
      <TextField
        v-model="name"
        name="name"
        :label="msg('tokens.name')"
        :placeholder="msg('tokens.example')"
        :problem
        autocomplete="off"
        required
      />
      <ProblemNote :problem />
      <button class="button" :disabled="busy">{{ msg("tokens.create") }}</button>
    </form>
    <div v-if="created && command" class="stack">
      <p class="note good" role="status">{{ msg("tokens.shownOnce") }}</p>
      <code class="command small">{{ command }}</code>
      <div class="row even">
        <CopyButton :text="command" :label="msg('tokens.copyCommand')" />
        <CopyButton :text="created.token" :label="msg('tokens.copyToken')" />
      </div>
    </div>
    <LoadState v-slot="{ data }" :query="tokens">
      <ul v-if="data.length">
        <li v-for="token in data" :key="token.id">
          <div>
            <strong>{{ token.name }}</strong>
            <p class="muted small">{{ msg("tokens.made", { time: dateAndTime(token.created_at) }) }}</p>
            <p class="muted small">
              {{
                token.last_used_at
                  ? msg("tokens.used", { time: dateAndTime(token.last_used_at) })
                  : msg("tokens.unused")
              }}
            </p>
          </div>
          <button
            class="button danger"
            :aria-label="`${msg('tokens.revoke')} ${token.name}`"
            :disabled="busy"
            @click="revoke(token)"
          >
            {{ msg("tokens.revoke") }}
          </button>
        </li>
      </ul>
    </LoadState>
    <ConfirmDialog ref="confirmation" />
  </section>
</template>

<style scoped>
.command {
  padding: 10px 12px;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius-small);
  overflow-wrap: anywhere;
  user-select: all;
}
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 10px;
  padding: 8px 0;
  border-top: 1px solid var(--line);
  overflow-wrap: anywhere;
}
</style>

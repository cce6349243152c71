<script setup lang="ts">
/** The page that masks personal and abusive content in a text. */
import { useQuery } from "@tanstack/vue-query";
import { computed, ref, shallowRef, watch } from "vue";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import type { Schemas } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import CopyButton from "@/shared/ui/CopyButton.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { useCanceller } from "@/shared/waiting/cancel";
import WaitingNote from "@/shared/waiting/WaitingNote.vue";
import MaskedText from "./MaskedText.vue";
import { msg } from "./messages";

const text = ref("");
const redacted = shallowRef<Schemas["Redacted"]>();
const { busy, problem, attempt } = useAttempt();
const { signal, cancel } = useCanceller();
const { state: setup } = useQuery({
  queryKey: ["redact-setup"],
  queryFn: () => unwrap(api.GET("/api/v1/redact")),
});
const keepLocal = ref(false);
const host = computed(() => setup.data?.chat_host);
const length = computed(() => Array.from(text.value).length);
const tooLong = computed(() => !!setup.data && length.value > setup.data.max_characters);

// Drop the result when the text changes, or it would be copied as if it were current.
watch(text, () => {
  redacted.value = undefined;
  cancel();
});

async function redact() {
  const sent = text.value;
  // Text goes to a third party only if this page has said so.
  const body = { text: sent, local_only: keepLocal.value || !host.value };
  const result = await unwrap(api.POST("/api/v1/redact", { body, signal: signal() }));
  if (text.value === sent) redacted.value = result;
}
</script>

<template>
  <div class="stack">
    <div class="field">
      <h1>{{ msg("title") }}</h1>
      <p class="muted">{{ msg("intro") }}</p>
    </div>
    <div class="panes">
      <form class="card stack" @submit.prevent="attempt(redact)">
        <div class="row spread">
          <label class="label" for="original">{{ msg("input") }}</label>
          <span v-if="setup.data" class="small tabular-nums" :class="tooLong ? 'over' : 'muted'">
            {{ length }} / {{ setup.data.max_characters }}
          </span>
        </div>
        <textarea
          id="original"
          v-model="text"
          class="input text"
          :placeholder="msg('placeholder')"
          spellcheck="false"
          autocomplete="off"
          :aria-invalid="tooLong"
        />
        <div v-if="host" class="note warn field">
          <p>{{ msg("thirdParty", { host }) }}</p>
          <label class="choice">
            <input v-model="keepLocal" type="checkbox" />
            {{ msg("keepLocal") }}
          </label>
        </div>
        <p v-else-if="setup.data" class="muted small">{{ msg("staysHere") }}</p>
        <ProblemNote :problem />
        <button class="button primary" :disabled="busy || !text">{{ msg("run") }}</button>
        <WaitingNote v-if="busy" kind="redaction" @cancel="cancel" />
      </form>
      <section class="card stack">
        <div class="row spread">
          <h2 id="masked" class="label">{{ msg("output") }}</h2>
          <span class="muted small" role="status">
            {{ redacted && msg("found", { count: redacted.spans.length }) }}
          </span>
        </div>
        <MaskedText v-if="redacted" :redacted class="output text" role="region" aria-labelledby="masked" />
        <p v-else class="output text muted" v-text="busy ? t('state.loading') : msg('waiting')" />
        <p v-if="redacted?.chat === 'used'" class="muted small">{{ msg("chatUsed", { host }) }}</p>
        <p v-else-if="redacted && redacted.chat !== 'unused'" class="note warn" role="alert">
          {{ msg("chatFailed", { reason: msg(`failure.${redacted.chat}`, { host }) }) }}
        </p>
        <CopyButton :text="redacted?.text ?? ''" :disabled="!redacted" />
      </section>
    </div>
  </div>
</template>

<style scoped>
.panes {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr));
  gap: 14px;
}
.text {
  flex: 1 0 auto;
  min-height: clamp(130px, 24vw, 320px);
  resize: vertical;
}
.output {
  padding: 9px 13px;
  border-radius: var(--radius-small);
  background: var(--sunken);
  white-space: pre-wrap;
}
.over {
  color: var(--bad);
}
.choice {
  display: flex;
  align-items: center;
  gap: 8px;
  min-height: 32px;
  font-weight: 600;
}
</style>

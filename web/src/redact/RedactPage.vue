<script setup lang="ts">
import { ref, shallowRef, watch } from "vue";
import { api, reply } from "@/api/client";
import { useAttempt } from "@/api/requests";
import type { Schemas } from "@/api/types";
import { t } from "@/i18n";
import CopyButton from "@/ui/CopyButton.vue";
import ProblemNote from "@/ui/ProblemNote.vue";
import { pieces } from "./pieces";
import { say } from "./words";

const text = ref("");
const redacted = shallowRef<Schemas["Redacted"]>();
const { busy, problem, attempt } = useAttempt();

// A result left beside changed text would be copied as if it were current.
watch(text, () => (redacted.value = undefined));

async function redact() {
  const sent = text.value;
  const result = await reply(api.POST("/api/v1/redact", { body: { text: sent } }));
  if (text.value === sent) redacted.value = result;
}
</script>

<template>
  <div class="stack">
    <div class="field">
      <h1>{{ say("title") }}</h1>
      <p class="muted">{{ say("intro") }}</p>
    </div>
    <div class="panes">
      <form class="card stack" @submit.prevent="attempt(redact)">
        <label class="label" for="original">{{ say("input") }}</label>
        <textarea
          id="original"
          v-model="text"
          class="input text"
          :placeholder="say('placeholder')"
          spellcheck="false"
          autocomplete="off"
        />
        <ProblemNote :problem />
        <button class="button primary" :disabled="busy || !text">{{ say("run") }}</button>
      </form>
      <section class="card stack">
        <div class="row spread">
          <h2 id="masked" class="label">{{ say("output") }}</h2>
          <span class="muted small" role="status">
            {{ redacted && say("found", { count: redacted.spans.length }) }}
          </span>
        </div>
        <div v-if="redacted" class="output text" role="region" aria-labelledby="masked">
          <template v-for="(piece, index) in pieces(redacted)" :key="index">
            <mark v-if="piece.kind" :title="say(`kind.${piece.kind}`)" v-text="piece.text" />
            <span v-else v-text="piece.text" />
          </template>
        </div>
        <p v-else class="output text muted" v-text="busy ? t('state.loading') : say('waiting')" />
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
mark {
  padding-inline: 2px;
  border-radius: 4px;
  background: var(--action);
  color: var(--on-action);
}
</style>

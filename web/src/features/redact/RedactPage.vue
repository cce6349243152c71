<script setup lang="ts">
/** The page that masks personal and abusive content in a text or a file. */
import { useQuery } from "@tanstack/vue-query";
import { useEventListener } from "@vueuse/core";
import { computed, ref, shallowRef, useTemplateRef, watch } from "vue";
import { unixLines } from "@/features/bots/files/decodeText";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import type { Schemas } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import ChoiceGroup from "@/shared/ui/ChoiceGroup.vue";
import FileButton from "@/shared/ui/FileButton.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { useCanceller } from "@/shared/waiting/cancel";
import WaitingNote from "@/shared/waiting/WaitingNote.vue";
import { findSpans } from "./longText";
import { codePoints, type MarkedText } from "./marks";
import { msg, refusal } from "./messages";
import ResultEditor from "./ResultEditor.vue";
import { MAX_CHARACTERS, readTextFile, type TextFile } from "./textFile";

const PURPOSES = ["publish", "chat", "title"] as const;

const text = ref("");
const file = shallowRef<TextFile>();
const purpose = ref<(typeof PURPOSES)[number]>("publish");
const result = shallowRef<MarkedText>();
const chat = ref<Schemas["Redacted"]["chat"]>("unused");
/** The share of a long text that has been checked. */
const progress = ref(0);
const dragging = ref(false);
const box = useTemplateRef("box");
const { busy, problem, attempt } = useAttempt();
const { problem: fileProblem, attempt: attemptFile } = useAttempt();
const { signal, cancel } = useCanceller();
const fetchSetup = () => unwrap(api.GET("/api/v1/redact"));
const { state: setup } = useQuery({ queryKey: ["redact-setup"], queryFn: fetchSetup });
const keepLocal = ref(false);
const host = computed(() => setup.data?.chat_host);
const length = computed(() => codePoints(text.value));
const tooLong = computed(() => length.value > MAX_CHARACTERS);
const maskedCount = computed(() => result.value?.marks.filter((mark) => mark.masked).length ?? 0);

/** A text area knows only Unix line ends, so an edited file gets its own back. */
const typed = computed({
  get: () => unixLines(text.value),
  set(value) {
    if (!value) file.value = undefined;
    text.value = value.replaceAll("\n", file.value?.lineEnd ?? "\n");
  },
});

// Drop the result when what it was made from changes, or it would be copied as if it were current.
watch(
  [text, purpose],
  () => {
    result.value = problem.value = fileProblem.value = undefined;
    cancel();
  },
  { flush: "sync" },
);

async function redact() {
  const [sent, stop] = [text.value, signal()];
  // Text goes to a third party only if this page has said so.
  const options = { purpose: purpose.value, local_only: keepLocal.value || !host.value };
  const outcomes: Schemas["Redacted"]["chat"][] = [];
  progress.value = 0;
  const { max_characters } = setup.data ?? (await fetchSetup());
  const spans = await findSpans(sent, max_characters, async (part, done) => {
    progress.value = done;
    const reply = await unwrap(api.POST("/api/v1/redact", { body: { text: part, ...options }, signal: stop }));
    outcomes.push(reply.chat);
    return reply.spans;
  });
  if (stop.aborted) return;
  const asked = outcomes.filter((outcome) => outcome !== "unused");
  chat.value = asked.find((outcome) => outcome !== "used") ?? asked[0] ?? "unused";
  result.value = { characters: Array.from(sent), marks: spans.map((span) => ({ ...span, masked: true })) };
}

function open(...[chosen, another]: File[]) {
  return attemptFile(async () => {
    if (!chosen || another) throw refusal("oneFile");
    file.value = await readTextFile(chosen);
    text.value = file.value.text;
  });
}

useEventListener(["dragover", "drop"], (event: DragEvent) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  dragging.value = event.type === "dragover";
  if (event.type === "drop") void open(...event.dataTransfer.files);
});
useEventListener("dragleave", () => (dragging.value = false));
</script>

<template>
  <div class="stack">
    <div class="field">
      <h1>{{ msg("title") }}</h1>
      <p class="muted">{{ msg("intro") }}</p>
    </div>
    <div class="panes">
      <form class="card stack" :class="{ dragging }" @submit.prevent="attempt(redact)">
        <div class="row spread">
          <label class="label" for="original">{{ msg("input") }}</label>
          <span class="small tabular-nums" :class="tooLong ? 'over' : 'muted'">
            {{ length }} / {{ MAX_CHARACTERS }}
          </span>
        </div>
        <textarea
          id="original"
          ref="box"
          v-model="typed"
          class="input text"
          :placeholder="msg('placeholder')"
          spellcheck="false"
          autocomplete="off"
          :aria-invalid="tooLong"
        />
        <div class="row file">
          <FileButton @chosen="open">{{ msg("openFile") }}</FileButton>
          <span class="muted small truncate">{{ file?.name }}</span>
        </div>
        <ProblemNote :problem="fileProblem" />
        <p v-if="tooLong" class="note bad" role="alert">{{ msg("tooLong") }}</p>
        <div class="field">
          <ChoiceGroup
            v-model="purpose"
            :label="msg('purpose')"
            :choices="PURPOSES.map((value) => ({ value, label: msg(`purposes.${value}`) }))"
          />
          <p class="muted small">{{ msg(purpose === "publish" ? "masksAll" : "keepsNames") }}</p>
        </div>
        <div v-if="host" class="note warn field">
          <p>{{ msg("thirdParty", { host }) }}</p>
          <label class="choice">
            <input v-model="keepLocal" type="checkbox" />
            {{ msg("keepLocal") }}
          </label>
        </div>
        <p v-else-if="setup.data" class="muted small">{{ msg("staysHere") }}</p>
        <ProblemNote :problem />
        <button class="button primary" :disabled="busy || !text || tooLong">{{ msg("run") }}</button>
        <WaitingNote v-if="busy" kind="redaction" @cancel="cancel" />
      </form>
      <section class="card stack">
        <div class="row spread">
          <h2 class="label">{{ msg("output") }}</h2>
          <span class="muted small" role="status">
            {{ result && (result.marks.length ? msg("found", { count: maskedCount }) : msg("nothing")) }}
          </span>
        </div>
        <template v-if="result">
          <p v-if="chat === 'used'" class="muted small">{{ msg("chatUsed", { host }) }}</p>
          <p v-else-if="chat !== 'unused'" class="note warn" role="alert">
            {{ msg("chatFailed", { reason: msg(`failure.${chat}`, { host }) }) }}
          </p>
          <ResultEditor v-model="result" :file :box />
        </template>
        <p v-else-if="!busy" class="placeholder text muted">{{ msg("waiting") }}</p>
        <p v-else class="placeholder text muted">
          {{ progress ? msg("progress", { percent: Math.round(100 * progress) }) : t("state.loading") }}
        </p>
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
.placeholder {
  padding: 9px 13px;
  border-radius: var(--radius-small);
  background: var(--sunken);
}
.dragging {
  outline: 3px dashed var(--accent);
}
.file {
  flex-wrap: nowrap;
}
.file .button {
  flex: none;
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

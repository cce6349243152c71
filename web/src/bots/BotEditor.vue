<script setup lang="ts">
import { useEventListener } from "@vueuse/core";
import { computed, shallowRef, useTemplateRef } from "vue";
import { useRouter } from "vue-router";
import { api, reply } from "@/api/client";
import { refusal } from "@/api/refusal";
import { useAttempt } from "@/api/requests";
import type { Schemas } from "@/api/types";
import { t } from "@/i18n";
import { chosenBot } from "@/play/memory";
import AppIcon from "@/ui/AppIcon.vue";
import ConfirmDialog from "@/ui/ConfirmDialog.vue";
import FileButton from "@/ui/FileButton.vue";
import ProblemNote from "@/ui/ProblemNote.vue";
import TextField from "@/ui/TextField.vue";
import AbilityNote from "./AbilityNote.vue";
import BotStatus from "./BotStatus.vue";
import CodeEditor from "./code/CodeEditor.vue";
import DiagnosticList from "./DiagnosticList.vue";
import { draftOf, fetchTemplate, useDraft, type Draft } from "./draft";
import { MAX_SOURCE_KILOBYTES, readSourceFile } from "./sourceFile";

const props = defineProps<{ abilities: Schemas["Abilities"]; start: Draft; stored?: Schemas["Bot"] }>();
const emit = defineEmits<{ created: [id: number] }>();

const router = useRouter();
const editor = useTemplateRef("editor");
const confirmation = useTemplateRef("confirmation");
const bot = shallowRef(props.stored);
const clean = shallowRef(props.start);
const { draft, changed, restored, move, discard } = useDraft(() => bot.value?.id, clean);
const { busy: saving, problem: saveProblem, attempt: attemptSave } = useAttempt();
const { problem, attempt } = useAttempt();
const extensions = computed(() => props.abilities.languages.map((language) => language.extension).join(", "));

/** The template in the editor, which may be swapped for another for as long as nobody has touched it. */
let template = props.stored ? undefined : props.start.source;
const holdsOwnCode = () => draft.source.trim() !== "" && draft.source !== template;

async function save() {
  problem.value = undefined;
  const body = draftOf(draft);
  const id = bot.value?.id;
  bot.value = await reply(
    id
      ? api.PUT("/api/v1/bots/{bot_id}", { params: { path: { bot_id: id } }, body })
      : api.POST("/api/v1/bots", { body }),
  );
  // What was sent, not the reply: anything typed during the compile is still unsaved.
  clean.value = body;
  restored.value = false;
  if (id) return;
  move();
  emit("created", bot.value.id);
}

async function replaceCode(program: Schemas["Program"]) {
  const question = { title: t("editor.replace"), text: t("editor.replaceText"), yes: t("editor.replaceYes") };
  const atRisk = holdsOwnCode() && draft.source !== clean.value.source;
  if (!atRisk || (await confirmation.value?.ask(question))) Object.assign(draft, program);
}

async function useTemplate() {
  const program = await fetchTemplate(draft.language);
  if (program.language === draft.language) await replaceCode(program);
  if (draft.source === program.source) template = program.source;
}

async function upload(file: File) {
  const program = await readSourceFile(file, props.abilities.languages);
  if (program === "tooLarge") throw refusal("state.tooLarge", { limit: `${MAX_SOURCE_KILOBYTES} KB` });
  if (typeof program === "string") throw refusal(`editor.${program}`, { extensions: extensions.value });
  await replaceCode(program);
}

async function remove({ id, title }: Schemas["Bot"]) {
  const question = { title: t("editor.deleteTitle", { title }), text: t("editor.deleteText"), yes: t("editor.delete") };
  if (!(await confirmation.value?.ask(question))) return;
  await reply(api.DELETE("/api/v1/bots/{bot_id}", { params: { path: { bot_id: id } } }));
  discard();
  await router.replace("/bots");
}

function play(id: number) {
  chosenBot.value = id;
  void router.push("/");
}

useEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.key.toLowerCase() !== "s") return;
  event.preventDefault();
  void attemptSave(save);
});
</script>

<template>
  <form class="workbench" @submit.prevent="attemptSave(save)">
    <div class="heading row">
      <RouterLink class="button square" to="/bots" :aria-label="t('bots.title')"><AppIcon name="left" /></RouterLink>
      <h1 class="clipped">{{ bot?.title ?? t("bots.new") }}</h1>
    </div>
    <section class="details card stack">
      <TextField
        v-model="draft.title"
        name="title"
        :label="t('editor.name')"
        :problem="saveProblem"
        autocomplete="off"
      />
      <label class="field">
        <span class="label">{{ t("editor.description") }}</span>
        <textarea
          v-model="draft.description"
          class="input"
          rows="2"
          :placeholder="t('editor.optional')"
          :aria-invalid="saveProblem?.field === 'description'"
        />
      </label>
      <div class="field">
        <label class="label" for="language">{{ t("editor.language") }}</label>
        <select id="language" v-model="draft.language" class="input" @change="holdsOwnCode() || attempt(useTemplate)">
          <option v-for="{ name, label } in abilities.languages" :key="name" :value="name">{{ label }}</option>
        </select>
      </div>
      <AbilityNote :abilities :language="draft.language" />
      <div class="row even">
        <FileButton :accept="extensions" @chosen="(file) => attempt(() => upload(file))">
          {{ t("editor.upload") }}
        </FileButton>
        <button type="button" class="button" @click="attempt(useTemplate)">{{ t("editor.template") }}</button>
      </div>
      <ProblemNote :problem />
    </section>
    <div class="code stack">
      <p v-if="restored" class="note warn" role="status">
        {{ t("editor.restored") }}
        <button type="button" class="link" @click="discard">{{ t("editor.discard") }}</button>
      </p>
      <ProblemNote :problem="saveProblem" />
      <section class="card flush">
        <div class="toolbar row spread">
          <p class="row" role="status">
            <BotStatus v-if="bot" :bot />
            <span v-if="changed || bot" class="muted small">{{ t(changed ? "editor.unsaved" : "editor.saved") }}</span>
          </p>
          <button class="button primary" :disabled="saving">{{ t(saving ? "editor.saving" : "editor.save") }}</button>
        </div>
        <DiagnosticList
          v-if="bot?.diagnostics.length"
          :diagnostics="bot.diagnostics"
          @chosen="editor?.reveal($event)"
        />
        <CodeEditor
          ref="editor"
          v-model="draft.source"
          :language="draft.language"
          :diagnostics="bot?.diagnostics"
          :label="t('editor.code')"
        />
      </section>
      <p class="muted small keyboard-only">{{ t("editor.keys") }}</p>
    </div>
    <div v-if="bot" class="actions row even">
      <button type="button" class="button" :disabled="!bot.playing_version" @click="play(bot.id)">
        <AppIcon name="play" />
        {{ t("editor.play") }}
      </button>
      <button type="button" class="button danger" @click="attempt(async () => bot && remove(bot))">
        {{ t("editor.delete") }}
      </button>
    </div>
  </form>
  <ConfirmDialog ref="confirmation" />
</template>

<style scoped>
.workbench {
  display: grid;
  grid-template: "heading code" auto "details code" auto "actions code" 1fr / 300px minmax(0, 1fr);
  align-items: start;
  gap: 14px var(--gutter);
}
.heading {
  grid-area: heading;
  flex-wrap: nowrap;
  gap: 12px;
}
h1 {
  font-size: 1.4rem;
}
.details {
  grid-area: details;
}
.code {
  grid-area: code;
  gap: 8px;
}
.actions {
  grid-area: actions;
}
.toolbar {
  flex-wrap: nowrap;
  padding: 8px 8px 8px 14px;
  border-bottom: 1px solid var(--line);
}
textarea {
  resize: vertical;
}
@media (width < 820px) {
  .workbench {
    grid-template: "heading" "details" "code" "actions" / minmax(0, 1fr);
  }
}
</style>

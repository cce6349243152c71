<script setup lang="ts">
/** The editor's Details tab: title, description, language, upload and deletion. */
import { useTemplateRef } from "vue";
import { useRouter } from "vue-router";
import { loadInfo } from "@/games/catalog";
import { takesBots } from "@/games/chosenGame";
import GameSwitcher from "@/games/GameSwitcher.vue";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import type { Schemas } from "@/shared/api/types";
import { chooseBot } from "@/shared/live/storage";
import ConfirmDialog from "@/shared/ui/ConfirmDialog.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import TextField from "@/shared/ui/TextField.vue";
import PageWorkNote from "@/shared/waiting/PageWorkNote.vue";
import { fetchTemplate } from "./draft";
import { useEditing } from "./editing";
import { useFileList } from "./files/fileList";
import { ENTRY } from "./files/layout";
import UploadButton from "./files/UploadButton.vue";
import { useUploads } from "./files/uploads";
import { msg } from "./messages";
import ShownToOthers from "./ShownToOthers.vue";

const { bot, game, draft, template, holdsOwnCode, saveProblem, save, discard } = useEditing();
const { languages, open } = useFileList();
const { extensions, replace, replaceBot } = useUploads();
const router = useRouter();
const confirmation = useTemplateRef("confirmation");
const { problem, attempt } = useAttempt();
const { busy: submitting, attempt: submit } = useAttempt();

async function useTemplate(): Promise<void> {
  const program = await fetchTemplate(draft.language, game);
  // The language was changed during the fetch, and that change started no fetch of its own.
  if (program.language !== draft.language) return useTemplate();
  if (!(await replace(() => program))) return;
  template.value = program.source;
  open(ENTRY);
}

async function remove({ id, title }: Schemas["Bot"]) {
  const question = {
    title: msg("editor.deleteTitle", { title }),
    text: msg("editor.deleteText"),
    yes: msg("editor.delete"),
  };
  if (!(await confirmation.value?.ask(question))) return;
  await unwrap(api.DELETE("/api/v1/bots/{bot_id}", { params: { path: { bot_id: id } } }));
  discard();
  await router.replace("/bots");
}

async function play({ id, game }: Schemas["Bot"]) {
  chooseBot(game, id);
  await router.push(game === (await loadInfo()).name ? "/" : `/games/${game}`);
}
</script>

<template>
  <form class="card stack" @submit.prevent="submit(save)">
    <GameSwitcher v-if="!bot" :only="takesBots" />
    <TextField
      v-model="draft.title"
      name="title"
      :label="msg('editor.name')"
      :problem="saveProblem"
      autocomplete="off"
    />
    <ShownToOthers :text="draft.title" />
    <PageWorkNote v-if="submitting" />
    <label class="field">
      <span class="label">{{ msg("editor.description") }}</span>
      <textarea
        v-model="draft.description"
        class="input"
        rows="2"
        :placeholder="msg('editor.optional')"
        :aria-invalid="saveProblem?.field === 'description'"
      />
    </label>
    <ShownToOthers :text="draft.description" />
    <div class="field">
      <label class="label" for="language">{{ msg("editor.language") }}</label>
      <select id="language" v-model="draft.language" class="input" @change="holdsOwnCode() || attempt(useTemplate)">
        <option v-for="{ name, label } in languages" :key="name" :value="name">{{ label }}</option>
      </select>
    </div>
    <div class="row even">
      <UploadButton :take="replaceBot" :accept="extensions">{{ msg("editor.upload") }}</UploadButton>
      <UploadButton :take="replaceBot" directory>{{ msg("editor.uploadFolder") }}</UploadButton>
      <button type="button" class="button" @click="attempt(useTemplate)">{{ msg("editor.template") }}</button>
    </div>
    <p class="muted small">{{ msg("editor.uploadHint") }}</p>
    <ProblemNote :problem />
  </form>
  <div v-if="bot" class="row even">
    <button class="button" :disabled="!bot.playing_version" @click="attempt(async () => bot && play(bot))">
      {{ msg("editor.play") }}
    </button>
    <button class="button danger" @click="attempt(async () => bot && remove(bot))">{{ msg("editor.delete") }}</button>
  </div>
  <ConfirmDialog ref="confirmation" />
</template>

<style scoped>
textarea {
  resize: vertical;
}
</style>

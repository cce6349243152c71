<script setup lang="ts">
/** Shows one version of a bot, to compare, download, restore or delete it. */
import { useQuery } from "@tanstack/vue-query";
import { onMounted, ref, useTemplateRef } from "vue";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import type { Schemas } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import ConfirmDialog from "@/shared/ui/ConfirmDialog.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import ModalDialog from "@/shared/ui/ModalDialog.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import PageWorkNote from "@/shared/waiting/PageWorkNote.vue";
import CodeComparison from "../code/CodeComparison.vue";
import { codeOf, sameCode } from "../draft";
import { useEditing } from "../editing";
import { downloadVersion } from "../files/download";
import FileChanges from "../files/FileChanges.vue";
import { msg } from "../messages";

const props = defineProps<{ bot: Schemas["Bot"]; number: number; versions: Schemas["VersionSummary"][] }>();
const emit = defineEmits<{ deleted: [] }>();
const confirmation = useTemplateRef("confirmation");
const { draft, restore } = useEditing();
const { busy, problem, attempt } = useAttempt();
const dialog = useTemplateRef("dialog");
onMounted(() => dialog.value?.open());

const message = props.versions.find(({ number }) => number === props.number)?.message;
const others = props.versions.map((version) => version.number).filter((number) => number !== props.number);
const base = ref<number | "editor" | "nothing">(others.find((number) => number < props.number) ?? "nothing");

const fetchVersion = (number: number) =>
  unwrap(api.GET("/api/v1/bots/{bot_id}/versions/{number}", { params: { path: { bot_id: props.bot.id, number } } }));

async function fetchOriginal() {
  if (base.value === "nothing") return undefined;
  return base.value === "editor" ? codeOf(draft) : fetchVersion(base.value);
}

const { state: compared } = useQuery({
  queryKey: ["version-comparison", props.bot.id, props.number, base],
  queryFn: async () => {
    const [version, original] = await Promise.all([fetchVersion(props.number), fetchOriginal()]);
    return { version, original };
  },
});

async function restoreThis() {
  await restore(props.number);
  dialog.value?.close();
}

async function deleteThis() {
  const { number } = props;
  const title = msg("versions.deleteTitle", { number });
  if (!(await confirmation.value?.ask({ title, text: msg("storage.forGood"), yes: msg("editor.delete") }))) return;
  const params = { path: { bot_id: props.bot.id, number } };
  await unwrap(api.DELETE("/api/v1/bots/{bot_id}/versions/{number}", { params }));
  emit("deleted");
  dialog.value?.close();
}
</script>

<template>
  <ModalDialog ref="dialog" class="version" :title="msg('versions.numbered', { number })">
    <div class="stack">
      <p v-if="message" class="message">{{ message }}</p>
      <div class="row small">
        <label class="label" for="base">{{ msg("versions.compare") }}</label>
        <select id="base" v-model="base" class="input">
          <option value="nothing">{{ msg("versions.nothing") }}</option>
          <option value="editor">{{ msg("versions.editor") }}</option>
          <option v-for="other in others" :key="other" :value="other">
            {{ msg("versions.numbered", { number: other }) }}
          </option>
        </select>
        <span v-if="compared.data?.original" class="muted">
          {{
            msg(sameCode(compared.data.original, compared.data.version) ? "versions.same" : "versions.legend", {
              number,
            })
          }}
        </span>
      </div>
      <LoadState v-slot="{ data }" :query="compared">
        <FileChanges :key="base" v-slot="{ language, before, after }" :before="data.original" :after="data.version">
          <CodeComparison :source="after" :original="before" :language :label="msg('versions.code', { number })" />
        </FileChanges>
      </LoadState>
      <ProblemNote :problem />
      <div class="choices row">
        <button class="button" @click="dialog?.close()">{{ t("state.close") }}</button>
        <button class="button" :disabled="busy" @click="attempt(() => downloadVersion(bot, number))">
          {{ msg("versions.download") }}
        </button>
        <button
          v-if="number !== bot.version && number !== bot.playing_version"
          class="button danger"
          :disabled="busy"
          @click="attempt(deleteThis)"
        >
          {{ msg("versions.delete") }}
        </button>
        <button v-if="number !== bot.version" class="button primary" :disabled="busy" @click="attempt(restoreThis)">
          {{ msg("versions.restore") }}
        </button>
      </div>
      <PageWorkNote v-if="busy" />
    </div>
    <ConfirmDialog ref="confirmation" />
  </ModalDialog>
</template>

<style scoped>
.version {
  --dialog-width: 1000px;
}
.stack {
  gap: 10px;
}
.message {
  overflow-wrap: anywhere;
}
.choices > :first-child {
  margin-right: auto;
}
@media (width < 640px) {
  .choices > .button {
    flex: auto;
  }
}
select {
  width: auto;
}
</style>

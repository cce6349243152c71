<script setup lang="ts">
/** The files of a submission, to read and to download. It opens when it is mounted. */
import { useQuery } from "@tanstack/vue-query";
import { computed, onMounted, ref, useTemplateRef } from "vue";
import { byteSize } from "@/features/bots/byteSize";
import CodeComparison from "@/features/bots/code/CodeComparison.vue";
import { grammarOf } from "@/features/bots/code/grammars";
import { MAX_TEXT_BYTES } from "@/features/bots/files/contents";
import { decodeText } from "@/features/bots/files/decodeText";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import { t } from "@/shared/i18n";
import AppIcon from "@/shared/ui/AppIcon.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import ModalDialog from "@/shared/ui/ModalDialog.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { saveFile } from "@/shared/ui/saveFile";
import { inTournament, useLanguages, type Tournament } from "../tournament";
import { msg } from "./messages";
import type { Submission } from "./submission";

const ENTRY = "/api/v1/tournaments/{tournament_id}/entries/{entry_id}";

const { tournament, submission } = defineProps<{ tournament: Tournament; submission: Submission }>();
const dialog = useTemplateRef("dialog");
onMounted(() => dialog.value?.open());

const { entry_id, language, sha256: hash } = submission;
const ofEntry = inTournament(tournament, { entry_id });
const { languages } = useLanguages();
const entryPoint = computed(() => languages.value.find(({ name }) => name === language)?.entry_point ?? language);
const { state: code } = useQuery({
  queryKey: ["entry-code", entry_id, hash],
  queryFn: () => unwrap(api.GET(`${ENTRY}/code`, ofEntry)),
});

/** Empty for the entry point. */
const path = ref("");

async function loadText() {
  const file = code.data?.files.find((each) => each.path === path.value);
  if (!file) return code.data?.source ?? "";
  if (file.size > MAX_TEXT_BYTES) return null;
  if (!file.size) return "";
  const params = inTournament(tournament, { entry_id, sha256: file.sha256 });
  return decodeText(await unwrap(api.GET(`${ENTRY}/files/{sha256}`, { ...params, parseAs: "arrayBuffer" })));
}

const { state: text } = useQuery({
  queryKey: ["entry-file", entry_id, hash, path],
  queryFn: loadText,
  enabled: () => !!code.data,
});

const { busy, problem, attempt } = useAttempt();
const download = async () =>
  saveFile(`entry-${entry_id}.zip`, await unwrap(api.GET(`${ENTRY}/archive`, { ...ofEntry, parseAs: "blob" })));
</script>

<template>
  <ModalDialog ref="dialog" class="files" :title="t('player.version', submission)">
    <div class="stack">
      <LoadState v-slot="{ data: { files } }" :query="code">
        <select v-model="path" class="input" :aria-label="msg('file')">
          <option value="">{{ entryPoint }}</option>
          <option v-for="file in files" :key="file.path" :value="file.path">
            {{ msg("sized", { path: file.path, size: byteSize(file.size) }) }}
          </option>
        </select>
        <LoadState v-slot="{ data }" :key="path" :query="text">
          <p v-if="data === null" class="note">{{ msg("notText") }}</p>
          <CodeComparison
            v-else
            :source="data"
            :language="path ? grammarOf(path) : language"
            :label="path || entryPoint"
          />
        </LoadState>
      </LoadState>
      <ProblemNote :problem />
      <div class="row even">
        <button class="button" :disabled="busy" @click="attempt(download)">
          <AppIcon name="download" />
          {{ msg("download") }}
        </button>
        <button class="button" @click="dialog?.close()">{{ t("state.close") }}</button>
      </div>
    </div>
  </ModalDialog>
</template>

<style scoped>
.files {
  --dialog-width: 900px;
}
</style>

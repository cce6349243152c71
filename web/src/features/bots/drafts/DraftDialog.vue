<script setup lang="ts">
/** Shows the editor's files beside another set. The slot holds the choices, each of which closes the dialog. */
import { onMounted, useTemplateRef } from "vue";
import { t } from "@/shared/i18n";
import ModalDialog from "@/shared/ui/ModalDialog.vue";
import SideBySide from "../code/SideBySide.vue";
import type { Draft } from "../draft";
import FileChanges from "../files/FileChanges.vue";
import { msg } from "../messages";

const props = defineProps<{ title: string; text: string; mine: Draft; other: Draft; otherName: string }>();
const dialog = useTemplateRef("dialog");
onMounted(() => dialog.value?.open());

const labels = { title: "editor.name", description: "editor.description", language: "editor.language" } as const;
const differing = (["title", "description", "language"] as const).filter(
  (field) => props.mine[field] !== props.other[field],
);
</script>

<template>
  <ModalDialog ref="dialog" class="drafts" :title>
    <div class="stack">
      <p class="muted small">{{ text }}</p>
      <div class="sides small">
        <div v-for="(side, index) in [other, mine]" :key="index">
          <h3>{{ index ? msg("drafts.mine") : otherName }}</h3>
          <p v-for="field in differing" :key="field">
            <span class="muted">{{ msg(labels[field]) }}</span>
            {{ side[field] || "—" }}
          </p>
        </div>
      </div>
      <FileChanges v-slot="{ language, before, after }" :before="other" :after="mine">
        <SideBySide
          :left="{ source: before ?? '', language, label: otherName }"
          :right="{ source: after, language, label: msg('drafts.mine') }"
        />
      </FileChanges>
      <div class="choices row" @click="($event.target as Element).matches('button') && dialog?.close()">
        <button class="button" autofocus>{{ t("state.close") }}</button>
        <slot />
      </div>
    </div>
  </ModalDialog>
</template>

<style scoped>
.drafts {
  --dialog-width: 1100px;
}
.stack {
  gap: 10px;
}
.sides {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 8px;
  overflow-wrap: anywhere;
}
.choices > :first-child {
  margin-right: auto;
}
@media (width < 640px) {
  .choices > :deep(.button) {
    flex: auto;
  }
}
</style>

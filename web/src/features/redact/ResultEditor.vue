<script setup lang="ts">
/** The masked text, with the means to correct, copy and save it. */
import { computed, useTemplateRef } from "vue";
import AppIcon from "@/shared/ui/AppIcon.vue";
import CopyButton from "@/shared/ui/CopyButton.vue";
import { saveFile } from "@/shared/ui/saveFile";
import KindSwitches from "./KindSwitches.vue";
import { maskedText, maskSelection, setMasked, type Mark, type MarkedText } from "./marks";
import MaskedText from "./MaskedText.vue";
import { msg } from "./messages";
import { useSelection } from "./selection";
import { encodeLike, nameWith, separatorsOf, type TextFile } from "./textFile";

const { file, box } = defineProps<{ file?: TextFile; box: HTMLTextAreaElement | null }>();
const text = defineModel<MarkedText>({ required: true });
const region = useTemplateRef("region");
const { selected, clear } = useSelection(
  () => box,
  () => region.value,
  () => text.value.characters.join(""),
);
const shown = computed(() => maskedText(text.value));

function set(which: (mark: Mark) => boolean, masked: boolean) {
  text.value = setMasked(text.value, which, masked);
}

function toggle(mark: Mark) {
  set((each) => each === mark, !mark.masked);
}

function maskSelected() {
  text.value = selected.value.reduce((marked, each) => maskSelection(marked, each, separatorsOf(file)), text.value);
  clear();
}

const save = () => saveFile(nameWith(file?.name ?? msg("textName"), msg("savedWord")), encodeLike(file, shown.value));
</script>

<template>
  <div class="row even">
    <CopyButton :text="shown" verbatim />
    <button class="button" @click="save">
      <AppIcon name="download" />
      {{ msg("save") }}
    </button>
    <!-- Pressing a button would otherwise end the selection before the click. -->
    <button
      class="button"
      :disabled="!selected.length"
      @mousedown.prevent
      @touchend.prevent="maskSelected"
      @click="maskSelected"
    >
      <AppIcon name="mask" />
      {{ msg("maskSelection") }}
    </button>
  </div>
  <KindSwitches
    v-if="text.marks.length"
    :marks="text.marks"
    @set="(kind, on) => set((mark) => mark.kind === kind, on)"
  />
  <div ref="region" class="output" role="region" tabindex="0" :aria-label="msg('output')">
    <MaskedText :text @toggle="toggle" />
  </div>
  <p class="muted small">{{ msg("correct") }}</p>
  <p v-if="file?.encoding === 'gb18030'" class="muted small">{{ msg("savedAsUtf8") }}</p>
</template>

<style scoped>
.output {
  flex: 1 0 auto;
  max-height: 60vh;
  padding: 9px 13px;
  overflow-y: auto;
  border-radius: var(--radius-small);
  background: var(--sunken);
  white-space: pre-wrap;
}
.button {
  white-space: nowrap;
}
</style>

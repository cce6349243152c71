<script setup lang="ts">
/** One bot's source files. Matching passages have the same colour and number in both panes. */
import { useTemplateRef, watchPostEffect } from "vue";
import type { Schemas } from "@/shared/api/types";
import { detailOf, nameOf, type ComparedBot } from "./labels";

/** Degrees of hue from one passage to the next, so that neighbours differ. */
const HUE_STEP = 137;

defineProps<{ bot?: ComparedBot; files: Schemas["MarkedFile"][] }>();
const chosen = defineModel<{ passage: number }>({ required: true });
const code = useTemplateRef("code");

const lineNumbers = ({ first_line, text }: Schemas["Excerpt"]) =>
  text
    .split("\n")
    .map((_, offset) => first_line + offset)
    .join("\n");

function choose([passage]: number[]) {
  if (passage !== undefined) chosen.value = { passage };
}

watchPostEffect(() => {
  const first = code.value?.querySelector<HTMLElement>(`[data-passages~="${chosen.value.passage}"]`);
  if (first) code.value?.scrollTo({ top: first.offsetTop - 40 });
});
</script>

<template>
  <section class="pane card">
    <h3 v-if="bot">
      <bdi>{{ nameOf(bot) }}</bdi>
      <small class="muted">{{ detailOf(bot) }}</small>
    </h3>
    <div ref="code" class="code" tabindex="0">
      <div class="files">
        <template v-for="file in files" :key="file.path">
          <h4>{{ file.path }}</h4>
          <div
            v-for="excerpt in file.excerpts"
            :key="excerpt.first_line"
            class="excerpt"
            :class="{ shared: excerpt.passages.length, chosen: excerpt.passages.includes(chosen.passage) }"
            :data-passages="excerpt.passages.join(' ')"
            :style="{ '--hue': 45 + HUE_STEP * (excerpt.passages[0] ?? 0) }"
            @click="choose(excerpt.passages)"
          >
            <b class="number" aria-hidden="true">{{ excerpt.passages.map((index) => index + 1)[0] }}</b>
            <pre class="lines muted" aria-hidden="true">{{ lineNumbers(excerpt) }}</pre>
            <pre>{{ excerpt.text }}</pre>
          </div>
        </template>
      </div>
    </div>
  </section>
</template>

<style scoped>
.pane {
  padding: 0;
  overflow: hidden;
}
h3 {
  padding: 8px 12px;
  font-size: 1rem;
  overflow-wrap: anywhere;
}
h3 small {
  margin-inline-start: 8px;
  font-weight: 400;
}
.code {
  position: relative;
  max-height: var(--code-height);
  overflow: auto;
  outline-offset: -2px;
  font: 0.8rem / 1.5 var(--font-code);
  tab-size: 4;
}
.files {
  width: max-content;
  min-width: 100%;
}
h4 {
  margin: 0;
  padding: 4px 12px;
  background: var(--sunken);
}
.excerpt {
  display: flex;
}
pre {
  margin: 0;
  padding-right: 10px;
  font: inherit;
}
.number,
.lines {
  box-sizing: content-box;
  min-width: 3ch;
  text-align: right;
  user-select: none;
}
.shared {
  background: hsl(var(--hue) 85% 55% / 0.14);
  cursor: pointer;
}
.chosen {
  background: hsl(var(--hue) 85% 55% / 0.26);
  box-shadow: inset 4px 0 var(--ink);
}
</style>

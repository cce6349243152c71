<script setup lang="ts">
/** The result, in which each mark shows its reason and is a switch. */
import { computed } from "vue";
import { pieces, type Mark, type MarkedText } from "./marks";
import { msg } from "./messages";

const { text } = defineProps<{ text: MarkedText }>();
const emit = defineEmits<{ toggle: [mark: Mark] }>();

const HOSTILE = ["threat", "sexual", "abuse"];
const shown = computed(() => pieces(text));
const reasons = computed(
  () => new Map([...new Set(text.marks.map(({ kind }) => kind))].map((kind) => [kind, msg(`kind.${kind}`)])),
);
const original = ({ start, end }: Mark) => text.characters.slice(start, end).join("");
/** A carriage return alone would not show as a line break. */
const withBreaks = (plain: string) => plain.replace(/\r(?!\n)/g, "\n");

/** Toggle a mark, unless the click only ends a selection inside it. */
function clicked(mark: Mark, { target }: Event) {
  const selection = getSelection();
  if (!selection?.toString() || !selection.containsNode(target as Node, true)) emit("toggle", mark);
}
</script>

<template>
  <div class="masked">
    <template v-for="({ text: piece, mark }, index) in shown" :key="index">
      <mark
        v-if="mark"
        role="switch"
        tabindex="0"
        :aria-checked="mark.masked"
        :aria-label="`${reasons.get(mark.kind)}: ${original(mark)}`"
        :class="{ hostile: HOSTILE.includes(mark.kind) }"
        :data-why="reasons.get(mark.kind)"
        @click="clicked(mark, $event)"
        @keydown.enter.space.prevent="emit('toggle', mark)"
        v-text="piece"
      />
      <span v-else v-text="withBreaks(piece)" />
    </template>
  </div>
</template>

<style scoped>
.masked {
  line-height: 1.9;
  overflow-wrap: anywhere;
}
mark {
  display: inline-block;
  max-width: 100%;
  padding-inline: 4px;
  line-height: 1.5;
  border: 1px solid transparent;
  border-radius: 5px;
  background: var(--action);
  color: var(--on-action);
  cursor: pointer;
}
mark.hostile {
  background: var(--bad);
  color: var(--surface);
}
mark[aria-checked="false"] {
  border: 1px dashed var(--muted);
  background: none;
  color: inherit;
}
/* The reason is generated content, so that copying leaves it out. A tooltip would never show on a phone. */
mark::after {
  content: attr(data-why);
  margin-inline-start: 4px;
  font-size: 0.75em;
  font-weight: 600;
  white-space: nowrap;
}
mark[aria-checked="false"]::after {
  color: var(--muted);
  text-decoration: line-through;
}
</style>

<script setup lang="ts">
/** Redacted text, with each mask marked and its reason shown. */
import type { Schemas } from "@/shared/api/types";
import { msg } from "./messages";
import { pieces } from "./pieces";

defineProps<{ redacted: Schemas["Redacted"] }>();

const HOSTILE = ["threat", "sexual", "abuse"];
</script>

<template>
  <div class="masked">
    <template v-for="(piece, index) in pieces(redacted)" :key="index">
      <mark
        v-if="piece.kind"
        :class="{ hostile: HOSTILE.includes(piece.kind) }"
        :data-why="msg(`kind.${piece.kind}`)"
        v-text="piece.text"
      />
      <span v-else v-text="piece.text" />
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
  padding-inline: 5px;
  line-height: 1.5;
  border-radius: 5px;
  background: var(--action);
  color: var(--on-action);
}
mark.hostile {
  background: var(--bad);
  color: var(--surface);
}
/* The reason is generated content, so that copying leaves it out. A tooltip would never show on a phone. */
mark::after {
  content: attr(data-why);
  margin-inline-start: 4px;
  font-size: 0.75em;
  font-weight: 600;
  white-space: nowrap;
}
</style>

<script setup lang="ts">
/** A checkbox for each kind that was found, which masks or unmasks all of that kind. */
import { computed } from "vue";
import type { Kind, Mark } from "./marks";
import { msg } from "./messages";

const { marks } = defineProps<{ marks: Mark[] }>();
defineEmits<{ set: [kind: Kind, masked: boolean] }>();

const kinds = computed(() =>
  [...new Set(marks.map(({ kind }) => kind))].map((kind) => {
    const ofKind = marks.filter((mark) => mark.kind === kind);
    return { kind, found: ofKind.length, masked: ofKind.filter((mark) => mark.masked).length };
  }),
);
</script>

<template>
  <div class="row" role="group" :aria-label="msg('kinds')">
    <label v-for="{ kind, found, masked } in kinds" :key="kind" class="small">
      <input
        type="checkbox"
        :checked="masked === found"
        :indeterminate="0 < masked && masked < found"
        @change="$emit('set', kind, masked < found)"
      />
      {{ msg(`kind.${kind}`) }}
      <span class="muted tabular-nums">{{ masked === found ? found : `${masked}/${found}` }}</span>
    </label>
  </div>
</template>

<style scoped>
.row {
  gap: 0 14px;
}
label {
  display: flex;
  align-items: center;
  gap: 5px;
  min-height: 32px;
  font-weight: 600;
  cursor: pointer;
}
</style>

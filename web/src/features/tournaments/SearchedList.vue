<script setup lang="ts" generic="Row">
/** Gives its slot the first rows of a long list, with a search above them and a button for more below. */
import { computed, ref, watch } from "vue";
import { msg } from "./messages";

const PAGE = 50;
const SEARCH_FROM = 12;

const { rows, textOf, always } = defineProps<{
  rows: Row[];
  textOf: (row: Row) => string;
  /** Picks the rows that are shown however far down they are, such as the user's own. */
  always?: (row: Row) => boolean;
}>();
defineSlots<{ default(props: { shown: Row[] }): unknown }>();

const search = ref("");
const limit = ref(PAGE);
watch(search, () => (limit.value = PAGE));

const plain = (text: string) => text.normalize("NFKC").trim().toLowerCase();
const found = computed(() => {
  const wanted = plain(search.value);
  return wanted ? rows.filter((row) => plain(textOf(row)).includes(wanted)) : rows;
});
const shown = computed(() => found.value.filter((row, index) => index < limit.value || always?.(row)));
</script>

<template>
  <input
    v-if="rows.length >= SEARCH_FROM || search"
    v-model="search"
    class="input"
    type="search"
    :aria-label="msg('search')"
    :placeholder="msg('search')"
  />
  <slot v-if="shown.length" :shown />
  <p v-else class="note" role="status">{{ msg("nobody") }}</p>
  <button v-if="shown.length < found.length" class="button" @click="limit += 2 * PAGE">
    {{ msg("more", { shown: shown.length, total: found.length }) }}
  </button>
</template>

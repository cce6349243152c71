<script setup lang="ts">
import { computed, onUnmounted, watch } from "vue";
import { useRouter } from "vue-router";
import type { Door } from "@/games/catalog";
import { t } from "@/i18n";
import EmptyState from "@/ui/EmptyState.vue";
import { gamePath, placeOf } from "./places";
import PlayerTable from "./PlayerTable.vue";
import { isAlone } from "./sitting";
import { dismissResult, resign, stopMatch, table } from "./table";
import TableLink from "./TableLink.vue";
import { say } from "./words";

const props = defineProps<{ door: Door }>();
const { info, game } = props.door;
const router = useRouter();

/** The address of the user's match, if that is another page's. */
const elsewhere = computed(() => {
  const place = table.sitting && placeOf(table.sitting);
  return place === gamePath(info.name) ? undefined : place;
});
if (elsewhere.value) dismissResult();
watch([elsewhere, () => table.sitting?.summary], ([place, ended], [before]) => {
  if (!place || !ended) return;
  // An end that was missed is news. One that the user has walked away from is not.
  if (before) dismissResult();
  else void router.replace(place);
});
onUnmounted(() => elsewhere.value || dismissResult());

/** A paused game of the user's own must not keep them out of the others. Resigning a run keeps its score. */
const mayEnd = computed(() => !!table.sitting && isAlone(table.sitting));
const end = () => (table.sitting?.turn?.seats.length && table.sitting.players.length === 1 ? resign() : stopMatch());
</script>

<template>
  <TableLink>
    <EmptyState v-if="elsewhere" class="column narrow" icon="play" :title="t('nav.playing')">
      <div class="stack">
        <RouterLink class="button primary large" :to="elsewhere">{{ say("return") }}</RouterLink>
        <button v-if="mayEnd" class="button" @click="end">{{ say("end") }}</button>
      </div>
    </EmptyState>
    <component :is="game.Solo" v-else-if="game.Solo" :info />
    <PlayerTable v-else :door />
  </TableLink>
</template>

<script setup lang="ts">
/** Offers to duel a league entry with one of the user's bots. */
import { useQuery } from "@tanstack/vue-query";
import { whenever } from "@vueuse/core";
import { ref } from "vue";
import { myBotsQuery } from "@/features/bots/queries";
import { loadProblem } from "@/shared/api/query";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import type { Entry } from "./entries";
import { msg } from "./messages";

const props = defineProps<{ entry: Entry }>();
const chosen = ref<number>();
const { state: bots } = useQuery({
  ...myBotsQuery,
  select: (all) => all.filter((bot) => bot.game === props.entry.game && bot.playing_version),
});
whenever(
  () => bots.data,
  (able) => (chosen.value = (able.find((bot) => bot.id !== props.entry.bot_id) ?? able[0])?.id),
  { immediate: true },
);
</script>

<template>
  <div v-if="bots.data?.length" class="offer row">
    <div class="field">
      <label class="label" for="duellist">{{ msg("duelWith") }}</label>
      <select id="duellist" v-model="chosen" class="input">
        <option v-for="{ id, title } in bots.data" :key="id" :value="id">{{ title }}</option>
      </select>
    </div>
    <RouterLink class="button primary" :to="`/bots/${chosen}?duel=${entry.id}`">{{ msg("duel") }}</RouterLink>
  </div>
  <RouterLink v-else-if="bots.data" :to="`/bots/new?game=${entry.game}`">{{ msg("writeOne") }}</RouterLink>
  <ProblemNote :problem="loadProblem(bots)" />
</template>

<style scoped>
.offer {
  align-items: end;
  padding-top: 14px;
  border-top: 1px solid var(--line);
}
.field {
  flex: 1 1 8em;
  max-width: 320px;
}
</style>

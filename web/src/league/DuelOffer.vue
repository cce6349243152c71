<script setup lang="ts">
import { ref } from "vue";
import { api, reply } from "@/api/client";
import { useLoad } from "@/api/requests";
import ProblemNote from "@/ui/ProblemNote.vue";
import type { Entry } from "./entries";
import { say } from "./words";

const props = defineProps<{ entry: Entry }>();
const chosen = ref<number>();
const bots = useLoad(async () => {
  const able = (await reply(api.GET("/api/v1/bots"))).filter(
    (bot) => bot.game === props.entry.game && bot.playing_version,
  );
  chosen.value = (able.find((bot) => bot.id !== props.entry.bot_id) ?? able[0])?.id;
  return able;
});
</script>

<template>
  <div v-if="bots.data?.length" class="offer row">
    <div class="field">
      <label class="label" for="duellist">{{ say("duelWith") }}</label>
      <select id="duellist" v-model="chosen" class="input">
        <option v-for="{ id, title } in bots.data" :key="id" :value="id">{{ title }}</option>
      </select>
    </div>
    <RouterLink class="button primary" :to="`/bots/${chosen}?duel=${entry.id}`">{{ say("duel") }}</RouterLink>
  </div>
  <RouterLink v-else-if="bots.data" :to="`/bots/new?game=${entry.game}`">{{ say("writeOne") }}</RouterLink>
  <ProblemNote :problem="bots.problem" />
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

<script setup lang="ts">
import { computed } from "vue";
import { useLoad } from "@/api/requests";
import ArenaLayout from "@/games/ArenaLayout.vue";
import { loadGame } from "@/games/catalog";
import { t } from "@/i18n";
import ContenderCards from "@/matches/ContenderCards.vue";
import { contenderOf } from "@/matches/contenders";
import MatchVerdict from "@/matches/MatchVerdict.vue";
import LiveBoard from "@/play/LiveBoard.vue";
import type { Sitting } from "@/play/sitting";
import CopyButton from "@/ui/CopyButton.vue";
import LoadState from "@/ui/LoadState.vue";
import { activity } from "./news";
import { say } from "./words";

const props = defineProps<{ sitting: Sitting }>();
const client = useLoad(() => loadGame(props.sitting.game));
const contenders = computed(() => props.sitting.players.map(contenderOf));
const link = `${location.origin}/replay/${props.sitting.id}`;
</script>

<template>
  <LoadState v-slot="{ data: game }" :load="client">
    <ArenaLayout :aspect="game.aspect">
      <template #players><ContenderCards :contenders :game /></template>
      <template #board>
        <h1 class="unseen">{{ t("replay.numbered", { id: sitting.id }) }}</h1>
        <LiveBoard :sitting :game />
      </template>
      <section class="card stack">
        <div role="status">
          <MatchVerdict v-if="sitting.summary?.result" :result="sitting.summary.result" :contenders :game />
          <template v-else-if="sitting.summary">
            <h2>{{ say(sitting.summary.status === "void" ? "void" : "stopped") }}</h2>
            <p class="muted">{{ say("noReplay") }}</p>
          </template>
          <template v-else>
            <h2>{{ activity ? say("watching") : t("link.reconnecting") }}</h2>
            <p class="muted">{{ t(sitting.rated ? "matches.rated" : "matches.unrated") }}</p>
          </template>
        </div>
        <div class="row even">
          <RouterLink v-if="sitting.summary?.result" class="button primary" :to="`/replay/${sitting.id}`">
            {{ t("result.replay") }}
          </RouterLink>
          <CopyButton v-else-if="!sitting.summary" :text="link" :label="t('replay.copyLink')" />
          <RouterLink class="button" to="/watch">{{ say("others") }}</RouterLink>
        </div>
      </section>
    </ArenaLayout>
  </LoadState>
</template>

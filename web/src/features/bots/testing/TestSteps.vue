<script setup lang="ts">
/** Steps through a finished test run, with its logs. */
import { computed } from "vue";
import AnalyseLink from "@/features/analysis/AnalyseLink.vue";
import BotLogs from "@/features/botLogs/BotLogs.vue";
import MatchVerdict from "@/features/matches/MatchVerdict.vue";
import { usePlayback } from "@/features/replay/playback";
import PlaybackBar from "@/features/replay/PlaybackBar.vue";
import BoardCaption from "@/features/watching/BoardCaption.vue";
import type { GameClient } from "@/games/interface";
import type { Schemas } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import type { LiveMatch } from "@/shared/live/match";
import { useEditing } from "../editing";
import InToolbar from "../InToolbar.vue";
import FaultReason from "./FaultReason.vue";
import { sideOf } from "./sides";

const props = defineProps<{
  match: LiveMatch;
  game: GameClient;
  replay: Schemas["Replay"];
  logs: Schemas["BotLog"][];
}>();
const { compiled } = useEditing();
const { frames, scene, record } = props.replay;
const playback = usePlayback(props.replay, props.game, Infinity);
const participants = computed(() => props.match.players.map(sideOf));
</script>

<template>
  <InToolbar><FaultReason v-for="log in logs" :key="log.seat" :log /></InToolbar>
  <div class="board-frame">
    <BoardCaption :participants :game />
    <component
      :is="game.Board"
      :scene
      :view="frames[playback.step] ?? {}"
      :step="playback.step"
      :glide-ms="playback.stepMs"
    />
  </div>
  <div class="outcome row small">
    <MatchVerdict class="verdict" role="status" :result="record.result" :participants :game />
    <RouterLink class="button" :to="`/replay/${match.id}`">{{ t("replay.title") }}</RouterLink>
    <AnalyseLink class="button" :game :match="match.id" />
  </div>
  <PlaybackBar :playback compact />
  <BotLogs :replay :logs :playback :prepare="compiled" />
</template>

<style scoped>
.outcome {
  gap: 6px;
}
.verdict {
  flex: 1 1 10em;
  min-width: 0;
  padding-left: 6px;
}
.button {
  padding-inline: 10px;
}
</style>

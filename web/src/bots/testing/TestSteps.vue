<script setup lang="ts">
import { computed } from "vue";
import type { Schemas } from "@/api/types";
import BotLogs from "@/explain/BotLogs.vue";
import type { GameClient } from "@/games/interface";
import { t } from "@/i18n";
import MatchVerdict from "@/matches/MatchVerdict.vue";
import type { Sitting } from "@/play/sitting";
import { usePlayback } from "@/replay/playback";
import PlaybackBar from "@/replay/PlaybackBar.vue";
import BoardCaption from "@/watching/BoardCaption.vue";
import { useEditing } from "../editing";
import { sideOf } from "./sides";

const props = defineProps<{
  sitting: Sitting;
  game: GameClient;
  replay: Schemas["Replay"];
  logs: Schemas["BotLog"][];
}>();
const { compiled } = useEditing();
const { frames, scene, record } = props.replay;
const playback = usePlayback(props.replay, props.game, Infinity);
const contenders = computed(() => props.sitting.players.map(sideOf));
</script>

<template>
  <div class="board-frame">
    <BoardCaption :contenders :game>
      <RouterLink class="badge" :to="`/replay/${sitting.id}`">{{ t("replay.title") }}</RouterLink>
    </BoardCaption>
    <component
      :is="game.Board"
      :scene
      :view="frames[playback.step] ?? {}"
      :step="playback.step"
      :glide-ms="playback.stepMs"
    />
  </div>
  <MatchVerdict class="verdict small" role="status" :result="record.result" :contenders :game />
  <PlaybackBar :playback terse />
  <BotLogs :replay :logs :playback :prepare="compiled" />
</template>

<style scoped>
.verdict {
  padding-inline: 6px;
}
</style>

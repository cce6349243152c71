<script setup lang="ts">
/** One bot's log, at the step that a replay is showing. */
import { computed } from "vue";
import type { Playback } from "@/features/replay/playback";
import { participantOf, recordedParticipant } from "@/games/participants";
import type { Schemas } from "@/shared/api/types";
import CpuBars from "./CpuBars.vue";
import { msg } from "./messages";
import MoveInput from "./MoveInput.vue";
import MoveReport from "./MoveReport.vue";
import MoveTrial from "./MoveTrial.vue";

const props = defineProps<{
  replay: Schemas["Replay"];
  log: Schemas["BotLog"];
  playback: Playback;
  prepare?: () => Promise<unknown>;
}>();
const { players, result } = props.replay.record;
const player = players[props.log.seat];
const name = computed(() => {
  if (!player) return undefined;
  const seated = props.replay.match?.players[props.log.seat];
  const { name, role } = seated ? participantOf(seated) : recordedParticipant(player);
  if (!player.bot && !player.version) return name;
  // Staff see both logs, and copies of a starter project share its title.
  return props.replay.match?.origin === "tournament" ? `${name} · ${role}` : role;
});
// The bot's latest move. Where seats take turns, it stays shown during the opponent's reply.
const move = computed(() => props.log.moves.findLast((each) => each.step <= props.playback.step));
const losingStep = result.causes[props.log.seat] ? props.log.moves.at(-1)?.step : undefined;
// Logs of release 0.2.0 stop at this line.
const OLD_LOG_END = "\n[The log is full at 64 KB. Later prints are dropped.]\n";
const fullAt = props.log.moves.find((each) => each.prints?.endsWith(OLD_LOG_END))?.step ?? Infinity;
</script>

<template>
  <section class="log card field">
    <h2>{{ msg("log", { name }) }}</h2>
    <button v-if="losingStep" class="link small" @click="playback.seek(losingStep)">{{ msg("losing") }}</button>
    <CpuBars v-if="log.moves.length" :moves="log.moves" :step="move?.step ?? 0" @chosen="playback.seek" />
    <template v-if="move">
      <MoveReport :move :unrecorded="move.step > fullAt" />
      <MoveInput :move />
      <MoveTrial
        v-if="replay.match && log.bot_id"
        :key="move.step"
        :bot-id="log.bot_id"
        :position="{ match: replay.match.id, seat: log.seat, step: move.step }"
        :prepare
        @started="playback.seek(move.step)"
      />
    </template>
    <p v-else class="muted small">{{ msg(playback.step ? "noMove" : "start") }}</p>
    <RouterLink v-if="log.bot_id && !prepare" class="small" :to="`/bots/${log.bot_id}`">{{ msg("edit") }}</RouterLink>
  </section>
</template>

<style scoped>
.log {
  gap: 6px;
}
.link,
a {
  align-self: start;
  color: var(--accent);
}
</style>

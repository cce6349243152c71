<script setup lang="ts">
/** The play page: the board, the formation pickers, the keyboard shortcuts and the sounds. */
import { useMediaQuery } from "@vueuse/core";
import { computed, watch } from "vue";
import MuteButton from "@/shared/sound/MuteButton.vue";
import AppIcon from "@/shared/ui/AppIcon.vue";
import { vPressGuard } from "@/shared/ui/pressGuard";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import ArenaLayout from "../ArenaLayout.vue";
import BesideBoard from "../BesideBoard.vue";
import { PHONE_LANDSCAPE } from "../landscape";
import card from "./card";
import FormationBoard from "./FormationBoard.vue";
import FormationHowTo from "./FormationHowTo.vue";
import FormationPicker from "./FormationPicker.vue";
import KeyHints, { type Hint } from "./KeyHints.vue";
import type { Menu } from "./menu";
import { msg } from "./messages";
import { useScreens } from "./screens";
import { playCharge, playDuel, playVictory } from "./sounds";
import { ARMIES, ASPECT, countLiving } from "./view";

const props = defineProps<{ game: string; menu: Menu }>();
const { screen, frame, finished, aborted, busy, chosen, playback, problem, canStart, ...actions } = useScreens(
  props.game,
  props.menu,
);
// On a phone held sideways, the bar above the field moves beside it.
const sideways = useMediaQuery(PHONE_LANDSCAPE);
const watching = computed(() => screen.value === "battle" || screen.value === "playback");

const hints = computed<Hint[]>(() => {
  if (screen.value === "battle") return [];
  if (screen.value === "playback")
    return [{ key: "Escape", cap: "Esc", label: msg("key.stop"), run: actions.stopPlayback }];
  if (screen.value === "ready") {
    return [
      { key: "Space", cap: msg("key.space"), label: msg("key.start"), disabled: !canStart.value, run: actions.start },
      { key: "L", label: msg("key.load"), disabled: busy.value, run: actions.load },
    ];
  }
  return [
    { key: "R", label: msg("key.again"), disabled: !canStart.value, run: actions.start },
    { key: "S", label: msg("key.save"), disabled: busy.value, run: actions.save },
    { key: "Escape", cap: "Esc", label: msg("key.back"), run: actions.toReady },
  ];
});

watch(watching, (now) => now && playCharge());
watch(frame, ({ view }, before) => {
  if (!watching.value) return;
  for (const army of ARMIES) {
    if (countLiving(props.menu.scene, view, army) < countLiving(props.menu.scene, before.view, army)) playDuel(army);
  }
  if (view.winner && !before.view.winner) playVictory(view.winner);
});
</script>

<template>
  <ArenaLayout :aspect="sideways ? menu.scene.width / menu.scene.height : ASPECT">
    <template #players>
      <div class="heading">
        <h1 class="truncate" :class="{ 'sr-only': sideways }">{{ card.title() }}</h1>
        <span class="badge" role="status">{{ msg(`screen.${screen}`) }}</span>
        <MuteButton />
      </div>
    </template>
    <template #board>
      <FormationBoard :scene="menu.scene" v-bind="frame" :glide-ms="menu.tick_ms">
        <BesideBoard place="controls"><KeyHints v-press-guard="screen === 'finished'" :hints /></BesideBoard>
      </FormationBoard>
    </template>
    <ProblemNote :problem />
    <p v-if="aborted" class="note warn" role="alert">{{ msg("aborted") }}</p>
    <section v-if="playback" class="card field">
      <label class="label truncate" for="playback">{{ playback.name }}</label>
      <progress id="playback" :value="playback.step" :max="playback.lastStep" />
    </section>
    <section v-else class="card stack">
      <FormationPicker
        v-for="army in ARMIES"
        :key="army"
        :menu
        :army
        :chosen="chosen[army].value"
        :disabled="watching"
        @choose="actions.choose(army, $event)"
      />
    </section>
    <RouterLink v-if="finished" class="button" :to="`/replay/${finished}`">
      <AppIcon name="film" />
      {{ msg("replay") }}
    </RouterLink>
    <FormationHowTo v-else />
  </ArenaLayout>
</template>

<style scoped>
.heading {
  display: flex;
  grid-column: 1 / -1;
  align-items: center;
  gap: 8px;
}
h1 {
  font-size: 1.3rem;
}
.landscape .card {
  gap: 6px;
  padding: 6px;
}
.badge {
  margin-right: auto;
  background: var(--accent-soft);
  color: var(--accent);
}
progress {
  width: 100%;
  accent-color: var(--accent);
}
</style>

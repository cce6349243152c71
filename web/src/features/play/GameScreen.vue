<script setup lang="ts">
/** A game's page for a logged-in user. It points to their match instead, if that is on another page. */
import { computed, onUnmounted, watch } from "vue";
import { useRouter } from "vue-router";
import type { LoadedGame } from "@/games/catalog";
import { t } from "@/shared/i18n";
import { isAlone } from "@/shared/live/match";
import { dismissResult, playState, resign, stopMatch } from "@/shared/live/play";
import EmptyState from "@/shared/ui/EmptyState.vue";
import { msg } from "./messages";
import MultiplayerScreen from "./MultiplayerScreen.vue";
import { gamePath, matchPath } from "./paths";
import PlayConnection from "./PlayConnection.vue";

const props = defineProps<{ loaded: LoadedGame }>();
const { info, game } = props.loaded;
const router = useRouter();

/** The path of the user's match, if it belongs to another page. */
const elsewhere = computed(() => {
  const place = playState.match && matchPath(playState.match);
  return place === gamePath(info.name) ? undefined : place;
});
if (elsewhere.value) dismissResult();
watch([elsewhere, () => playState.match?.summary], ([place, ended], [before]) => {
  if (!place || !ended) return;
  // Show a result that the user missed, but dismiss one whose page they have left.
  if (before) dismissResult();
  else void router.replace(place);
});
onUnmounted(() => elsewhere.value || dismissResult());

/** Whether the user may end their match from here, so that a paused one does not keep them out of other games. */
const mayEnd = computed(() => !!playState.match && isAlone(playState.match));
/** End the match. A run is resigned, which keeps its score. */
const end = () =>
  playState.match?.turn?.seats.length && playState.match.players.length === 1 ? resign() : stopMatch();
</script>

<template>
  <PlayConnection>
    <EmptyState v-if="elsewhere" class="column narrow" icon="play" :title="t('nav.playing')">
      <div class="stack">
        <RouterLink class="button primary large" :to="elsewhere">{{ msg("return") }}</RouterLink>
        <button v-if="mayEnd" class="button" @click="end">{{ msg("end") }}</button>
      </div>
    </EmptyState>
    <component :is="game.Solo" v-else-if="game.Solo" :info />
    <MultiplayerScreen v-else :loaded />
  </PlayConnection>
</template>

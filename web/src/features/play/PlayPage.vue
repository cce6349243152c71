<script setup lang="ts">
/** The page of one game. The default game's is the home page. */
import { useQuery } from "@tanstack/vue-query";
import { useTimeout } from "@vueuse/core";
import { computed, watch, watchEffect } from "vue";
import { useRouter } from "vue-router";
import { loadGamePage } from "@/games/catalog";
import { t } from "@/shared/i18n";
import { playState } from "@/shared/live/play";
import { userId } from "@/shared/session";
import LoadState from "@/shared/ui/LoadState.vue";
import GamePicker from "./GamePicker.vue";
import GameScreen from "./GameScreen.vue";
import { gamePath } from "./paths";
import VisitorWelcome from "./VisitorWelcome.vue";

/** How long a server may stay silent before the matches on this device are offered. */
const SLOW_MS = 1500;

/** Without a name, the page shows the default game. */
const props = defineProps<{ name?: string }>();
const router = useRouter();
const { state: loaded } = useQuery({
  queryKey: ["game-page", () => props.name],
  queryFn: () => loadGamePage(props.name),
});
const { ready: slow, start: waitAnew } = useTimeout(SLOW_MS, { controls: true });
watch(
  () => props.name,
  () => waitAnew(),
);
// The picker is hidden in a match, except in a one-seat game, whose board would jump at every start.
const inMatch = computed(() => (playState.match?.players.length ?? 0) > 1);
// The default game lives at the root.
watchEffect(() => props.name && gamePath(props.name) === "/" && router.replace("/"));
</script>

<template>
  <GamePicker v-if="!inMatch" />
  <LoadState v-slot="{ data }" :key="name" :query="loaded">
    <GameScreen v-if="userId" :loaded="data" />
    <VisitorWelcome v-else :loaded="data" />
  </LoadState>
  <p v-if="userId && !loaded.data && (loaded.error || slow)" class="offline">
    <RouterLink class="button primary" to="/matches/device">{{ t("lobby.offline") }}</RouterLink>
  </p>
</template>

<style scoped>
.offline {
  margin-top: 14px;
  text-align: center;
}
</style>

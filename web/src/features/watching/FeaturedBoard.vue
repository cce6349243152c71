<script setup lang="ts">
/** Shows a visitor a live match of a game, or the demo while there is none. */
import { useQuery } from "@tanstack/vue-query";
import { useTimeoutFn, whenever } from "@vueuse/core";
import { computed, ref, watch } from "vue";
import type { GameClient } from "@/games/interface";
import { useParticipants } from "@/games/participants";
import { api, unwrap } from "@/shared/api/client";
import type { Schemas } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import AppIcon from "@/shared/ui/AppIcon.vue";
import BoardCaption from "./BoardCaption.vue";
import ShowcaseBoard from "./ShowcaseBoard.vue";
import { useSpectator } from "./spectator";

const GLIDE_MS = 200;
const LINGER_MS = 2500;

const props = defineProps<{ name: string; game: GameClient; showcase: Schemas["Replay"] }>();
const featured = ref<number>();
const watched = useSpectator(() => featured.value);
const participants = useParticipants(() => watched.data);
const names = computed(() => participants.value.map((each) => each.name));

// A match is followed to its end, and the list is not asked for meanwhile.
// The key is its own, so that the list of live matches never starts from this paused copy.
const { state: live } = useQuery({
  queryKey: ["live-matches", "featured"],
  queryFn: () => unwrap(api.GET("/api/v1/live")),
  enabled: () => !featured.value,
});
// Only a fresh list counts: the one from before still has the match that has just ended.
watch(
  () => live.dataUpdatedAt,
  () => (featured.value ??= live.data?.matches.find((match) => match.game === props.name)?.id),
);

const lingering = useTimeoutFn(() => (featured.value = undefined), LINGER_MS, { immediate: false });
whenever(
  () => featured.value && (watched.data ? watched.data.summary : watched.error),
  () => lingering.start(),
);
</script>

<template>
  <template v-if="watched.data?.scene && watched.data.view">
    <BoardCaption :participants :game>
      <RouterLink class="badge" :to="`/watch/${watched.data.id}`">
        <AppIcon name="eye" />
        {{ t("matches.live") }}
      </RouterLink>
    </BoardCaption>
    <component
      :is="game.Board"
      :scene="watched.data.scene"
      :view="watched.data.view"
      :step="watched.data.step"
      :names
      live
      :glide-ms="watched.data.turn?.pace_ms ?? GLIDE_MS"
    />
  </template>
  <ShowcaseBoard v-else :game :showcase />
</template>

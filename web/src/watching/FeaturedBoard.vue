<script setup lang="ts">
import { useTimeoutFn, whenever } from "@vueuse/core";
import { computed, ref, watch } from "vue";
import { api, reply } from "@/api/client";
import { useLoad } from "@/api/requests";
import type { Schemas } from "@/api/types";
import type { GameClient } from "@/games/interface";
import { t } from "@/i18n";
import { useContenders } from "@/play/contenders";
import AppIcon from "@/ui/AppIcon.vue";
import BoardCaption from "./BoardCaption.vue";
import { refreshOn } from "./news";
import ShowcaseBoard from "./ShowcaseBoard.vue";
import { useSpectator } from "./spectator";

const GLIDE_MS = 200;
const LINGER_MS = 2500;

const props = defineProps<{ name: string; game: GameClient; showcase: Schemas["Replay"] }>();
const featured = ref<number>();
const watched = useSpectator(() => featured.value);
const contenders = useContenders(() => watched.data);
const names = computed(() => contenders.value.map((each) => each.name));

// A match is followed to its end, and the list is not asked for meanwhile.
const live = useLoad(async () => (featured.value ? [] : (await reply(api.GET("/api/v1/live"))).matches));
refreshOn("activity", live);
watch(
  () => live.data,
  (matches) => (featured.value ??= matches?.find((match) => match.game === props.name)?.id),
);

const lingering = useTimeoutFn(moveOn, LINGER_MS, { immediate: false });
whenever(
  () => featured.value && (watched.data ? watched.data.summary : watched.problem),
  () => lingering.start(),
);

function moveOn() {
  featured.value = undefined;
  void live.refresh();
}
</script>

<template>
  <template v-if="watched.data?.scene && watched.data.view">
    <BoardCaption :contenders :game>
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

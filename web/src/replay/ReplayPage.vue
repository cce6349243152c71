<script setup lang="ts">
import { computed } from "vue";
import { useRoute, useRouter } from "vue-router";
import { user, userId } from "@/accounts/session";
import { api, reply } from "@/api/client";
import { problemOf } from "@/api/refusal";
import { useLoad } from "@/api/requests";
import { keptReplay } from "@/device/shelf";
import BotLogs from "@/explain/BotLogs.vue";
import { loadGame } from "@/games/catalog";
import { t } from "@/i18n";
import AppIcon from "@/ui/AppIcon.vue";
import CopyButton from "@/ui/CopyButton.vue";
import LoadState from "@/ui/LoadState.vue";
import { saveJson } from "@/ui/saveFile";
import ReplayViewer from "./ReplayViewer.vue";

const props = defineProps<{ id: string }>();
const link = computed(() => `${location.origin}/replay/${props.id}`);
const route = useRoute();
const router = useRouter();
const restAt = computed(() => {
  const step = String(route.query.step);
  if (step === "last") return Infinity;
  return /^\d+$/.test(step) ? Number(step) : undefined;
});

async function fetchFromServer(id: number) {
  const params = { path: { match_id: id } };
  const replay = await reply(api.GET("/api/v1/matches/{match_id}/replay", { params }));
  const ownsBot = replay.match?.players.some(({ bot, user }) => bot && user && user.id === userId.value);
  return { replay, logs: ownsBot ? await reply(api.GET("/api/v1/matches/{match_id}/bot-logs", { params })) : [] };
}

async function findElsewhere(id: number, error: unknown) {
  const { code } = problemOf(error);
  if (code === "match_running" && route.path === `/replay/${id}`) await router.replace(`/watch/${id}`);
  const replay = code === "state.unreachable" && user.value && (await keptReplay(user.value, id));
  if (!replay) throw error;
  return { replay, logs: [] };
}

const loaded = useLoad(
  async () => {
    const id = Number(props.id);
    const found = await fetchFromServer(id).catch((error) => findElsewhere(id, error));
    return { ...found, game: await loadGame(found.replay.record.game) };
  },
  () => props.id,
);
</script>

<template>
  <LoadState v-slot="{ data: { replay, game, logs } }" :load="loaded">
    <ReplayViewer :key="restAt" :replay :game :rest-at :title="t('replay.numbered', { id })">
      <template #default="{ playback }"><BotLogs :replay :logs :playback /></template>
      <template #actions="{ step }">
        <RouterLink v-if="game.hasGhosts" class="button primary" :to="`/games/${replay.record.game}?ghost=${id}`">
          <AppIcon name="ghost" />
          {{ t("replay.race") }}
        </RouterLink>
        <button class="button" @click="saveJson(`${replay.record.game}-${id}.json`, replay.record)">
          <AppIcon name="download" />
          {{ t("replay.download") }}
        </button>
        <CopyButton :text="link" :label="t('replay.copyLink')" />
        <CopyButton :text="`${link}?step=${step}`" :label="t('replay.copyStep')" />
      </template>
    </ReplayViewer>
  </LoadState>
</template>

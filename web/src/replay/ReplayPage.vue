<script setup lang="ts">
import { computed } from "vue";
import { userId } from "@/accounts/session";
import { api, reply } from "@/api/client";
import { useLoad } from "@/api/requests";
import { loadGame } from "@/games/catalog";
import { t } from "@/i18n";
import AppIcon from "@/ui/AppIcon.vue";
import CopyButton from "@/ui/CopyButton.vue";
import LoadState from "@/ui/LoadState.vue";
import BotLogPanel from "./BotLogPanel.vue";
import ReplayViewer from "./ReplayViewer.vue";

const props = defineProps<{ id: string }>();
const link = computed(() => `${location.origin}/replay/${props.id}`);

const loaded = useLoad(
  async () => {
    const params = { path: { match_id: Number(props.id) } };
    const replay = await reply(api.GET("/api/v1/matches/{match_id}/replay", { params }));
    const ownsBot = replay.match?.players.some(({ bot, user }) => bot && user && user.id === userId.value);
    const [game, logs] = await Promise.all([
      loadGame(replay.record.game),
      ownsBot ? reply(api.GET("/api/v1/matches/{match_id}/bot-logs", { params })) : [],
    ]);
    return { replay, game, logs };
  },
  () => props.id,
);
</script>

<template>
  <LoadState v-slot="{ data: { replay, game, logs } }" :load="loaded">
    <ReplayViewer :replay :game :title="t('replay.numbered', { id })">
      <template #default="{ step }">
        <BotLogPanel
          v-for="log in logs"
          :key="log.seat"
          :log
          :step
          :name="replay.record.players[log.seat]?.bot ?? t('player.bot')"
        />
      </template>
      <template #actions>
        <a class="button" :href="`/api/v1/matches/${id}/record`" download>
          <AppIcon name="download" />
          {{ t("replay.download") }}
        </a>
        <CopyButton :text="link" :label="t('replay.copyLink')" />
      </template>
    </ReplayViewer>
  </LoadState>
</template>

<script setup lang="ts">
/** Says that another tab or the user's remote bot holds their seat, and offers to watch the bot or to take over. */
import { useQuery } from "@tanstack/vue-query";
import { computed } from "vue";
import { api, unwrap } from "@/shared/api/client";
import { t } from "@/shared/i18n";
import { connect } from "@/shared/live/play";
import EmptyState from "@/shared/ui/EmptyState.vue";

const POLL_MS = 3000;

const { state: activity } = useQuery({
  queryKey: ["own-activity"],
  queryFn: () => unwrap(api.GET("/api/v1/me/activity")),
  refetchInterval: POLL_MS,
});
const remote = computed(() => activity.data?.remote);
</script>

<template>
  <EmptyState
    class="column narrow"
    :icon="remote ? 'bot' : 'warning'"
    :title="t(remote ? 'connection.remote' : 'connection.replaced')"
    :text="t(remote ? 'connection.remoteText' : 'connection.replacedText')"
    role="alert"
  >
    <div class="stack">
      <RouterLink
        v-if="remote && activity.data?.match"
        class="button primary large"
        :to="`/watch/${activity.data.match.id}`"
      >
        {{ t("matches.watchLive") }}
      </RouterLink>
      <button class="button" :class="{ 'primary large': !remote }" @click="connect({ takeOver: true })">
        {{ t("connection.playHere") }}
      </button>
    </div>
  </EmptyState>
</template>

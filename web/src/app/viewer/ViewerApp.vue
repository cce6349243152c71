<script setup lang="ts">
/** The root component of `kob view`, which shows the records in one file. */
import { useQuery } from "@tanstack/vue-query";
import { useTitle } from "@vueuse/core";
import createClient from "openapi-fetch";
import { ref } from "vue";
import BotLogs from "@/features/botLogs/BotLogs.vue";
import RecordPicker from "@/features/replay/RecordPicker.vue";
import ReplayViewer from "@/features/replay/ReplayViewer.vue";
import { loadGame } from "@/games/catalog";
import { unwrap } from "@/shared/api/client";
import type { Schemas } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import LoadState from "@/shared/ui/LoadState.vue";

interface Viewed {
  name: string;
  count: number;
  replay: Schemas["Replay"];
  logs: Schemas["BotLog"][];
}

/** A client for the one route of `kob view`, which is not in the site's OpenAPI document. */
const viewer = createClient<{
  "/api/v1/viewed": {
    get: {
      parameters: { query: { index: number } };
      responses: {
        200: { content: { "application/json": Viewed } };
        default: { content: { "application/json": Schemas["ErrorReply"] } };
      };
    };
  };
}>();

const index = ref(0);
// Kept outside the query, so that the picker stays while a record loads or is refused.
const count = ref(1);
const { state: loaded } = useQuery({
  queryKey: ["viewed", index],
  queryFn: async () => {
    const viewed = await unwrap(viewer.GET("/api/v1/viewed", { params: { query: { index: index.value } } }));
    count.value = viewed.count;
    return { ...viewed, game: await loadGame(viewed.replay.record.game) };
  },
});
useTitle(() => `${loaded.data?.name ?? t("replay.title")} · ${t("site.name")}`);
</script>

<template>
  <main class="stack">
    <div class="row spread">
      <strong class="row">
        <img src="/favicon.svg" alt="" width="30" height="30" />
        {{ t("site.name") }}
      </strong>
      <RecordPicker v-if="count > 1" v-model="index" :count />
    </div>
    <LoadState v-slot="{ data: { name, replay, logs, game } }" :query="loaded">
      <ReplayViewer v-slot="{ playback }" :replay :game :title="name">
        <BotLogs :replay :logs :playback />
      </ReplayViewer>
    </LoadState>
  </main>
</template>

<style scoped>
main {
  width: 100%;
  max-width: var(--page-width);
  margin-inline: auto;
  padding: var(--gutter);
}
</style>

<script setup lang="ts">
import { useTemplateRef } from "vue";
import { api, reply } from "@/api/client";
import { useAttempt, useLoad } from "@/api/requests";
import type { Schemas } from "@/api/types";
import ConfirmDialog from "@/ui/ConfirmDialog.vue";
import LoadState from "@/ui/LoadState.vue";
import ProblemNote from "@/ui/ProblemNote.vue";
import { say } from "../words";

const usage = useLoad(() => reply(api.GET("/api/v1/me/storage")));
const confirmation = useTemplateRef("confirmation");
const { busy, problem, attempt } = useAttempt();

const size = (bytes: number) =>
  bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)} KB` : `${Number((bytes / 2 ** 20).toFixed(1))} MB`;
const share = ({ used, limit }: Schemas["Quota"], show = (count: number) => count.toLocaleString("en")) =>
  say("storage.share", { used: show(used), limit: show(limit) });

function free(title: string, text: string, call: () => Promise<unknown>) {
  void attempt(async () => {
    if (!(await confirmation.value?.ask({ title, text, yes: say("editor.delete") }))) return;
    await call();
    await usage.refresh();
  });
}

const freeVersions = ({ id, title }: Schemas["BotUsage"]) =>
  free(say("storage.versionsTitle", { title }), say("storage.versionsText"), () =>
    reply(api.DELETE("/api/v1/bots/{bot_id}/versions", { params: { path: { bot_id: id } } })),
  );
const freeMatches = () =>
  free(say("storage.matchesTitle"), say("storage.matchesText"), () =>
    reply(api.DELETE("/api/v1/me/storage/practice-matches")),
  );
const freeLogs = () =>
  free(say("storage.logsTitle"), say("storage.logsText"), () => reply(api.DELETE("/api/v1/me/storage/logs")));
</script>

<template>
  <LoadState v-slot="{ data }" :load="usage">
    <ProblemNote :problem />
    <ul class="divided">
      <li class="row">
        <strong>{{ say("storage.bots") }}</strong>
        <span class="figures">{{ share(data.bots) }}</span>
      </li>
      <li class="row">
        <strong>{{ say("storage.code") }}</strong>
        <span class="figures">{{ share(data.code_bytes, size) }}</span>
      </li>
      <li v-for="bot in data.code_by_bot" :key="bot.id" class="bot row small">
        <span class="name">{{ bot.title }}</span>
        <span class="muted figures">
          {{ say("storage.versions", { count: bot.versions }) }} · {{ size(bot.bytes) }}
        </span>
        <button v-if="bot.versions > 1" class="link" :disabled="busy" @click="freeVersions(bot)">
          {{ say("storage.deleteVersions") }}
        </button>
      </li>
      <li class="row">
        <strong>{{ say("storage.matches") }}</strong>
        <span class="figures">{{ share(data.practice_matches) }}</span>
        <button v-if="data.practice_matches.used" class="link small" :disabled="busy" @click="freeMatches">
          {{ say("storage.deleteMatches") }}
        </button>
      </li>
      <li class="row">
        <strong>{{ say("storage.logs") }}</strong>
        <span class="figures">{{ data.logs }} · {{ size(data.log_bytes) }}</span>
        <button v-if="data.logs" class="link small" :disabled="busy" @click="freeLogs">
          {{ say("storage.deleteLogs") }}
        </button>
      </li>
    </ul>
    <p class="muted small">{{ say("storage.about") }}</p>
  </LoadState>
  <ConfirmDialog ref="confirmation" />
</template>

<style scoped>
li {
  gap: 2px 12px;
  padding-block: 10px;
}
.bot {
  padding-left: 16px;
}
.name {
  overflow-wrap: anywhere;
}
.link {
  margin-left: auto;
}
</style>

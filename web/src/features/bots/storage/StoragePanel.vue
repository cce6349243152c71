<script setup lang="ts">
/** Shows the user's storage against its limits, and frees space. */
import { useQuery } from "@tanstack/vue-query";
import { useTemplateRef } from "vue";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import { invalidate } from "@/shared/api/query";
import type { Schemas } from "@/shared/api/types";
import ConfirmDialog from "@/shared/ui/ConfirmDialog.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { byteSize } from "../byteSize";
import { msg } from "../messages";

const { state: usage } = useQuery({
  queryKey: ["storage"],
  queryFn: () => unwrap(api.GET("/api/v1/me/storage")),
});
const confirmation = useTemplateRef("confirmation");
const { busy, problem, attempt } = useAttempt();

const share = ({ used, limit }: Schemas["Quota"], show = (count: number) => count.toLocaleString("en")) =>
  msg("storage.share", { used: show(used), limit: show(limit) });

function free(title: string, text: string, call: () => Promise<unknown>) {
  void attempt(async () => {
    if (!(await confirmation.value?.ask({ title, text, yes: msg("editor.delete") }))) return;
    await call();
    await invalidate(["storage"]);
  });
}

const freeVersions = ({ id, title }: Schemas["BotUsage"]) =>
  free(msg("storage.versionsTitle", { title }), msg("storage.versionsText"), () =>
    unwrap(api.DELETE("/api/v1/bots/{bot_id}/versions", { params: { path: { bot_id: id } } })),
  );
const freeMatches = () =>
  free(msg("storage.matchesTitle"), msg("storage.matchesText"), () =>
    unwrap(api.DELETE("/api/v1/me/storage/practice-matches")),
  );
const freeUploads = () =>
  free(msg("storage.uploadsTitle"), msg("storage.uploadsText"), () => unwrap(api.DELETE("/api/v1/me/storage/uploads")));
const freeLogs = () =>
  free(msg("storage.logsTitle"), msg("storage.logsText"), () => unwrap(api.DELETE("/api/v1/me/storage/logs")));
</script>

<template>
  <LoadState v-slot="{ data }" :query="usage">
    <ProblemNote :problem />
    <ul class="divided">
      <li class="row">
        <strong>{{ msg("storage.bots") }}</strong>
        <span class="tabular-nums">{{ share(data.bots) }}</span>
      </li>
      <li class="row">
        <strong>{{ msg("storage.code") }}</strong>
        <span class="tabular-nums">{{ share(data.code_bytes, byteSize) }}</span>
      </li>
      <li v-for="bot in data.code_by_bot" :key="bot.id" class="bot row small">
        <span class="name">{{ bot.title }}</span>
        <span class="muted tabular-nums">
          {{ msg("storage.versions", { count: bot.versions }) }} · {{ byteSize(bot.bytes) }}
        </span>
        <button v-if="bot.versions > 1" class="link" :disabled="busy" @click="freeVersions(bot)">
          {{ msg("storage.deleteVersions") }}
        </button>
      </li>
      <li v-if="data.unsaved_bytes" class="bot row small">
        <span>{{ msg("storage.uploads") }}</span>
        <span class="muted tabular-nums">{{ byteSize(data.unsaved_bytes) }}</span>
        <button class="link" :disabled="busy" @click="freeUploads">{{ msg("storage.deleteUploads") }}</button>
      </li>
      <li class="row">
        <strong>{{ msg("storage.matches") }}</strong>
        <span class="tabular-nums">{{ share(data.practice_matches) }}</span>
        <button v-if="data.practice_matches.used" class="link small" :disabled="busy" @click="freeMatches">
          {{ msg("storage.deleteMatches") }}
        </button>
      </li>
      <li class="row">
        <strong>{{ msg("storage.logs") }}</strong>
        <span class="tabular-nums">{{ data.logs }} · {{ byteSize(data.log_bytes) }}</span>
        <button v-if="data.logs" class="link small" :disabled="busy" @click="freeLogs">
          {{ msg("storage.deleteLogs") }}
        </button>
      </li>
    </ul>
    <p class="muted small">{{ msg("storage.about") }}</p>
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

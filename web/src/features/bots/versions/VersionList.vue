<script setup lang="ts">
/** The editor's Versions tab. */
import { useQuery } from "@tanstack/vue-query";
import { ref, watch } from "vue";
import { api, unwrap } from "@/shared/api/client";
import { invalidate } from "@/shared/api/query";
import type { Schemas } from "@/shared/api/types";
import { dateAndTime } from "@/shared/i18n";
import LoadState from "@/shared/ui/LoadState.vue";
import TextField from "@/shared/ui/TextField.vue";
import { useEditing } from "../editing";
import { msg } from "../messages";
import VersionDialog from "./VersionDialog.vue";

const props = defineProps<{ bot: Schemas["Bot"] }>();
const { state: versions } = useQuery({
  queryKey: ["versions", props.bot.id],
  queryFn: () => unwrap(api.GET("/api/v1/bots/{bot_id}/versions", { params: { path: { bot_id: props.bot.id } } })),
});
const refresh = () => invalidate(["versions"]);
watch(() => props.bot.version, refresh);
const { message: nextMessage, saveProblem, save } = useEditing();
const opened = ref<number>();
</script>

<template>
  <LoadState v-slot="{ data }" :query="versions">
    <p class="muted small">{{ msg("versions.about") }}</p>
    <form @submit.prevent="save">
      <TextField
        v-model="nextMessage"
        name="message"
        :label="msg('versions.message')"
        :placeholder="msg('editor.optional')"
        :problem="saveProblem"
        maxlength="200"
        autocomplete="off"
      />
    </form>
    <ul class="card flush divided">
      <li v-for="{ number, compiles, created_at, message } in data" :key="number" class="has-stretched-link row">
        <button class="link stretched-link" @click="opened = number">{{ msg("versions.numbered", { number }) }}</button>
        <span v-if="number === bot.playing_version" class="badge good">{{ msg("versions.plays") }}</span>
        <span v-if="!compiles" class="badge bad">{{ msg("versions.errors") }}</span>
        <time class="muted" :datetime="created_at">{{ dateAndTime(created_at) }}</time>
        <p v-if="message" class="message small">{{ message }}</p>
      </li>
    </ul>
    <VersionDialog
      v-if="opened"
      :bot
      :number="opened"
      :versions="data"
      @deleted="refresh"
      @close="opened = undefined"
    />
  </LoadState>
</template>

<style scoped>
li {
  gap: 2px 8px;
  padding: 11px 14px;
}
.message {
  width: 100%;
  overflow-wrap: anywhere;
}
time {
  margin-left: auto;
  font-size: 0.8rem;
}
</style>

<script setup lang="ts">
import { ref, watch } from "vue";
import { api, reply } from "@/api/client";
import { useLoad } from "@/api/requests";
import type { Schemas } from "@/api/types";
import { dateAndTime } from "@/i18n";
import LoadState from "@/ui/LoadState.vue";
import { say } from "../words";
import VersionDialog from "./VersionDialog.vue";

const props = defineProps<{ bot: Schemas["Bot"] }>();
const versions = useLoad(() =>
  reply(api.GET("/api/v1/bots/{bot_id}/versions", { params: { path: { bot_id: props.bot.id } } })),
);
watch(() => props.bot.version, versions.refresh);
const opened = ref<number>();
</script>

<template>
  <LoadState v-slot="{ data }" :load="versions">
    <p class="muted small">{{ say("versions.about") }}</p>
    <ul class="card flush divided">
      <li v-for="{ number, compiles, created_at } in data" :key="number" class="linked row">
        <button class="link covering" @click="opened = number">{{ say("versions.numbered", { number }) }}</button>
        <span v-if="number === bot.playing_version" class="badge good">{{ say("versions.plays") }}</span>
        <span v-if="!compiles" class="badge bad">{{ say("versions.errors") }}</span>
        <time class="muted" :datetime="created_at">{{ dateAndTime(created_at) }}</time>
      </li>
    </ul>
    <VersionDialog
      v-if="opened"
      :bot
      :number="opened"
      :versions="data"
      @deleted="versions.refresh"
      @close="opened = undefined"
    />
  </LoadState>
</template>

<style scoped>
li {
  gap: 2px 8px;
  padding: 11px 14px;
}
time {
  margin-left: auto;
  font-size: 0.8rem;
}
</style>

<script setup lang="ts">
import { watch } from "vue";
import { useRouter } from "vue-router";
import { api, reply } from "@/api/client";
import { problemOf } from "@/api/refusal";
import { useLoad } from "@/api/requests";
import { useChosenGame } from "@/games/choice";
import LoadState from "@/ui/LoadState.vue";
import BotEditor from "./BotEditor.vue";
import { draftOf, fetchTemplate } from "./draft";
import { openDraftStore } from "./drafts/store";
import type { Opened } from "./editing";
import { say } from "./words";

const EASIEST_LANGUAGE = "python";

const props = defineProps<{ id: string }>();
const router = useRouter();
const chosenGame = useChosenGame();

async function open(): Promise<Opened> {
  if (props.id === "new") {
    const game = chosenGame.value;
    const template = await fetchTemplate(EASIEST_LANGUAGE, game);
    return { game, start: { title: say("editor.untitled"), description: "", ...template } };
  }
  const bot_id = Number(props.id);
  try {
    const stored = await reply(api.GET("/api/v1/bots/{bot_id}", { params: { path: { bot_id } } }));
    return { start: draftOf(stored), stored };
  } catch (error) {
    const [left] = openDraftStore().list((slot) => slot === props.id);
    if (!left || problemOf(error).code !== "no_such_bot") throw error;
    const start = { title: say("editor.untitled"), description: "", language: left.language, source: "" };
    return { start, game: left.game, deletedId: bot_id };
  }
}

const loaded = useLoad(async () => ({ abilities: await reply(api.GET("/api/v1/languages")), opened: await open() }));

// The first save changes the address, but the editor stays, with its cursor and its undo history.
let justCreated: string | undefined;

function created(id: number) {
  justCreated = String(id);
  // Unless the author has left during the compile.
  if (router.currentRoute.value.path === `/bots/${props.id}`) void router.replace(`/bots/${id}`);
}

watch([() => props.id, chosenGame], ([id]) => {
  if (id !== justCreated) void loaded.reload();
  justCreated = undefined;
});
</script>

<template>
  <LoadState v-slot="{ data }" :load="loaded"><BotEditor v-bind="data" @created="created" /></LoadState>
</template>

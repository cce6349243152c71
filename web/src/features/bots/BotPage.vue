<script setup lang="ts">
/** The page of one bot, or of a new one. It loads what the editor starts from. */
import { useQuery } from "@tanstack/vue-query";
import { shallowRef, watch } from "vue";
import { useRoute, useRouter } from "vue-router";
import { useChosenGame } from "@/games/chosenGame";
import { api, unwrap } from "@/shared/api/client";
import { problemOf } from "@/shared/api/errors";
import LoadState from "@/shared/ui/LoadState.vue";
import BotEditor from "./BotEditor.vue";
import { draftOf, fetchTemplate } from "./draft";
import { openDraftStore } from "./drafts/store";
import type { Opened } from "./editing";
import { loadSavedTexts } from "./files/contents";
import { msg } from "./messages";

const EASIEST_LANGUAGE = "python";

const props = defineProps<{ id: string }>();
const route = useRoute();
const router = useRouter();
const chosenGame = useChosenGame();

async function open(): Promise<Opened> {
  if (props.id === "new") {
    const game = chosenGame.value;
    const template = await fetchTemplate(String(route.query.language ?? EASIEST_LANGUAGE), game);
    return { game, start: { title: msg("editor.untitled"), description: "", ...template, files: [] } };
  }
  const bot_id = Number(props.id);
  const drafts = openDraftStore().list((slot) => slot === props.id);
  try {
    const stored = await unwrap(api.GET("/api/v1/bots/{bot_id}", { params: { path: { bot_id } } }));
    await loadSavedTexts(
      stored.files,
      drafts.flatMap(({ files }) => files),
    );
    return { start: draftOf(stored), stored };
  } catch (error) {
    const [left] = drafts;
    if (!left || problemOf(error).code !== "no_such_bot") throw error;
    const start = { title: msg("editor.untitled"), description: "", language: left.language, source: "", files: [] };
    return { start, game: left.game, deletedId: bot_id };
  }
}

/** Identifies one opening of a bot. The id in the address will not do as a key: a first save changes it. */
const opening = shallowRef({ id: props.id, game: chosenGame.value, count: 0 });
const { state: loaded } = useQuery({
  queryKey: ["bot-editor", opening],
  queryFn: async () => ({ abilities: await unwrap(api.GET("/api/v1/languages")), opened: await open() }),
  // This is only where the editor starts. Later changes are merged into the draft by editing.ts.
  staleTime: "static",
});

// The first save changes the address, but the editor stays, with its cursor and its undo history.
let justCreated: string | undefined;

function created(id: number) {
  justCreated = String(id);
  // Change the address, unless the author has left during the compile.
  if (router.currentRoute.value.path === `/bots/${props.id}`) void router.replace(`/bots/${id}`);
}

watch([() => props.id, chosenGame], ([id, game]) => {
  if (id !== justCreated) opening.value = { id, game, count: opening.value.count + 1 };
  justCreated = undefined;
});
</script>

<template>
  <LoadState v-slot="{ data }" :query="loaded"><BotEditor v-bind="data" @created="created" /></LoadState>
</template>

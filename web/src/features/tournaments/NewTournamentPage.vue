<script setup lang="ts">
/** Makes a tournament in the group of `?group=`, or for the site. With `?from=` it is a knockout after that stage. */
import { useQuery } from "@tanstack/vue-query";
import { useRoute, useRouter } from "vue-router";
import { loadGames } from "@/games/catalog";
import { api, unwrap } from "@/shared/api/client";
import type { Schemas } from "@/shared/api/types";
import LoadState from "@/shared/ui/LoadState.vue";
import { msg as formMsg } from "./form/messages";
import { laterStage, newSettings } from "./form/settings";
import TournamentForm from "./form/TournamentForm.vue";
import { msg } from "./messages";
import { inTournament } from "./tournament";

const USUAL_CLASS = 30;

const { query } = useRoute();
const router = useRouter();
const [groupId, earlierId] = [Number(query.group), Number(query.from)];

async function load() {
  const games = (await loadGames()).filter((game) => game.takes_bots);
  const earlier = earlierId
    ? await unwrap(api.GET("/api/v1/tournaments/{tournament_id}", inTournament({ id: earlierId })))
    : undefined;
  const group_id = earlier ? earlier.group_id : groupId;
  const group = group_id
    ? await unwrap(api.GET("/api/v1/groups/{group_id}", { params: { path: { group_id } } }))
    : undefined;
  const allowed = group ? group.role === "staff" : (await unwrap(api.GET("/api/v1/me/role"))).role !== "user";
  const entrants = group && group.members > 2 ? group.members - 1 : USUAL_CLASS;
  const start = earlier ? laterStage(earlier) : newSettings(games, entrants);
  return { earlier, group, allowed, entrants, start };
}

const { state: loaded } = useQuery({ queryKey: ["new-tournament"], queryFn: load, staleTime: "static" });

async function create(wish: Schemas["NewTournament"]) {
  const [group_id, body] = [loaded.data?.group?.id, { ...wish, seeded_from: loaded.data?.earlier?.id }];
  const { id } = await unwrap(
    group_id
      ? api.POST("/api/v1/groups/{group_id}/tournaments", { params: { path: { group_id } }, body })
      : api.POST("/api/v1/tournaments", { body }),
  );
  await router.replace(`/tournaments/${id}`);
}
</script>

<template>
  <div class="stack column">
    <LoadState v-slot="{ data: { earlier, group, allowed, entrants, start } }" :query="loaded">
      <div>
        <h1>{{ msg("new") }}</h1>
        <p class="muted">{{ group ? formMsg("inGroup", { name: group.name }) : formMsg("forSite") }}</p>
      </div>
      <p v-if="earlier" class="note">{{ formMsg("afterStage", { title: earlier.title }) }}</p>
      <TournamentForm v-if="allowed" :start :entrants :send="create" />
      <p v-else class="note warn">
        {{ formMsg("notAllowed") }}
        <RouterLink to="/groups">{{ msg("toGroups") }}</RouterLink>
      </p>
    </LoadState>
  </div>
</template>

<script setup lang="ts">
/** The user's groups, with the forms to join one and to start one. */
import { useQuery } from "@tanstack/vue-query";
import { ref } from "vue";
import { useRouter } from "vue-router";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import { t } from "@/shared/i18n";
import EmptyState from "@/shared/ui/EmptyState.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import TextField from "@/shared/ui/TextField.vue";
import { previewJoining } from "./group";
import { msg } from "./messages";

const router = useRouter();
const { state: groups } = useQuery({ queryKey: ["groups"], queryFn: () => unwrap(api.GET("/api/v1/groups")) });
const code = ref("");
const name = ref("");
const { busy: finding, problem: notFound, attempt: attemptFinding } = useAttempt();
const { busy: creating, problem: notCreated, attempt: attemptCreating } = useAttempt();

async function find() {
  await router.push(`/join/${(await previewJoining(code.value)).code}`);
}

async function create() {
  const group = await unwrap(api.POST("/api/v1/groups", { body: { name: name.value } }));
  await router.push(`/groups/${group.id}`);
}
</script>

<template>
  <div class="stack column">
    <h1>{{ t("nav.groups") }}</h1>
    <LoadState v-slot="{ data }" :query="groups">
      <ul v-if="data.length" class="card flush divided">
        <li v-for="group in data" :key="group.id" class="has-stretched-link row">
          <RouterLink class="stretched-link" :to="`/groups/${group.id}`">{{ group.name }}</RouterLink>
          <span v-if="!group.has_staff" class="badge warn">{{ msg("list.noStaff") }}</span>
          <span v-else-if="group.role === 'staff'" class="badge">{{ msg("staff") }}</span>
          <span class="muted small">{{ msg("count", { count: group.members }) }}</span>
        </li>
      </ul>
      <EmptyState v-else class="none" icon="people" :title="msg('list.empty')" :text="msg('list.emptyText')" />
    </LoadState>
    <div class="forms">
      <form class="card stack" @submit.prevent="attemptFinding(find)">
        <h2>{{ msg("list.joinTitle") }}</h2>
        <TextField
          v-model="code"
          name="code"
          :label="msg('list.code')"
          :problem="notFound"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
          required
        />
        <ProblemNote :problem="notFound" />
        <button class="button primary" :disabled="finding">{{ msg("list.next") }}</button>
      </form>
      <form class="card stack" @submit.prevent="attemptCreating(create)">
        <h2>{{ msg("list.createTitle") }}</h2>
        <TextField v-model="name" name="name" :label="msg('name')" :problem="notCreated" autocomplete="off" required />
        <ProblemNote :problem="notCreated" />
        <button class="button" :disabled="creating">{{ msg("list.create") }}</button>
      </form>
    </div>
  </div>
</template>

<style scoped>
li {
  padding: 14px 16px;
}
.stretched-link {
  margin-right: auto;
  font-weight: 700;
  overflow-wrap: anywhere;
}
.card.none {
  padding-block: 20px;
}
.forms {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr));
  align-items: start;
  gap: 14px;
}
</style>

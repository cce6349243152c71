<script setup lang="ts">
/** The page of a group's link. It leads a visitor through sign-up or login and back, and a member to the group. */
import { useQuery } from "@tanstack/vue-query";
import { computed, reactive, watchEffect } from "vue";
import { useRouter } from "vue-router";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import { loadProblem } from "@/shared/api/query";
import { problemText, t } from "@/shared/i18n";
import { user } from "@/shared/session";
import EmptyState from "@/shared/ui/EmptyState.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import DetailFields from "./DetailFields.vue";
import { previewJoining } from "./group";
import { msg } from "./messages";

const REFUSALS = ["wrong_join_code", "joining_closed", "removed_from_group"];

const { code } = defineProps<{ code: string }>();
const router = useRouter();
const { state: invitation } = useQuery({
  queryKey: ["group-invitation", () => code],
  queryFn: () => previewJoining(code),
});
const failure = computed(() => loadProblem(invitation));
const comingBack = computed(() => ({ next: `/join/${invitation.data?.code}` }));
const details = reactive({ real_name: "", student_id: "" });
const { busy, problem, attempt } = useAttempt();

watchEffect(() => invitation.data?.group_id && void router.replace(`/groups/${invitation.data.group_id}`));

async function join() {
  // If this is refused, the group may have begun asking for details since the page loaded.
  const group = await unwrap(api.POST("/api/v1/groups/join", { body: { code, ...details } })).catch((error) => {
    void invitation.refetch();
    throw error;
  });
  await router.replace(`/groups/${group.id}`);
}
</script>

<template>
  <div class="stack column narrow">
    <EmptyState
      v-if="failure && REFUSALS.includes(failure.code)"
      icon="wall"
      :title="problemText(failure)"
      role="alert"
    >
      <RouterLink class="button" to="/groups">{{ msg("join.otherCode") }}</RouterLink>
    </EmptyState>
    <LoadState v-else v-slot="{ data }" :query="invitation">
      <form class="card stack" @submit.prevent="attempt(join)">
        <div>
          <p class="muted">{{ msg("join.invited") }}</p>
          <h1>{{ data.name }}</h1>
        </div>
        <template v-if="user">
          <DetailFields
            v-if="data.asks_for_details"
            v-model:real-name="details.real_name"
            v-model:student-id="details.student_id"
            :problem
          />
          <p class="muted small">{{ msg("join.seenAs", user) }}</p>
          <ProblemNote :problem />
          <button class="button primary large" :disabled="busy">{{ msg("join.join") }}</button>
        </template>
        <template v-else>
          <p class="muted">{{ msg("join.needsAccount") }}</p>
          <RouterLink class="button primary large" :to="{ path: '/register', query: comingBack }">
            {{ t("account.signUp") }}
          </RouterLink>
          <RouterLink class="button" :to="{ path: '/login', query: comingBack }">{{ t("account.logIn") }}</RouterLink>
        </template>
      </form>
    </LoadState>
  </div>
</template>

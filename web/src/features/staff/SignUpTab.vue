<script setup lang="ts">
/** The sign-up policy, which an admin sets, and the invitations. */
import { computed } from "vue";
import { useSignUpCheck } from "@/features/accounts/signUp";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import { invalidate } from "@/shared/api/query";
import { useRole } from "@/shared/role";
import ChoiceGroup from "@/shared/ui/ChoiceGroup.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import InvitationList from "./InvitationList.vue";
import { msg } from "./messages";

const POLICIES = ["open", "invitation", "closed"] as const;

const role = useRole();
const check = useSignUpCheck();
const choices = computed(() => POLICIES.map((value) => ({ value, label: msg(`policies.${value}`) })));
const { busy, problem, attempt } = useAttempt();

async function choose(policy: (typeof POLICIES)[number]) {
  await unwrap(api.PUT("/api/v1/staff/sign-up", { body: { policy } }));
  await invalidate(["signUp"]);
}
</script>

<template>
  <LoadState v-slot="{ data: { policy } }" :query="check">
    <section class="card stack" :aria-busy="busy">
      <!-- The key puts the buttons back to the stored policy after a failure. -->
      <ChoiceGroup
        v-if="role === 'admin'"
        :key="`${!problem}`"
        :model-value="policy"
        :label="msg('policy')"
        :choices
        @update:model-value="attempt(() => choose($event))"
      />
      <p class="muted" role="status">{{ msg(`policyHints.${policy}`) }}</p>
      <ProblemNote :problem />
    </section>
    <InvitationList />
  </LoadState>
</template>

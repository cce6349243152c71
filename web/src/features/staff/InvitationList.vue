<script setup lang="ts">
/** Makes, lists and revokes invitations. */
import { useQuery } from "@tanstack/vue-query";
import { reactive, shallowRef, useTemplateRef } from "vue";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import { invalidate } from "@/shared/api/query";
import type { Schemas } from "@/shared/api/types";
import { dateAndTime } from "@/shared/i18n";
import ConfirmDialog from "@/shared/ui/ConfirmDialog.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import TextField from "@/shared/ui/TextField.vue";
import { msg } from "./messages";
import OpenDialog from "./OpenDialog.vue";
import SharedLink from "./SharedLink.vue";

type Invitation = Schemas["Invitation"];

const queryKey = ["invitations"];
const { state: invitations } = useQuery({
  queryKey,
  queryFn: () => unwrap(api.GET("/api/v1/staff/invitations")),
  refetchOnWindowFocus: true,
});
const form = reactive({ note: "", uses: "1", days: "7" });
const count = { type: "number", min: 1, required: true };
const shown = shallowRef<Invitation>();
const confirmation = useTemplateRef("confirmation");
const { busy, problem, attempt } = useAttempt();
const titleOf = ({ id, note }: Invitation) => `#${id} ${note}`.trim();

async function create() {
  const body = { note: form.note, max_uses: Number(form.uses), days: Number(form.days) };
  shown.value = await unwrap(api.POST("/api/v1/staff/invitations", { body }));
  form.note = "";
  await invalidate(queryKey);
}

async function revoke(invitation: Invitation) {
  const question = { title: titleOf(invitation), text: msg("invitations.revokeText"), yes: msg("invitations.revoke") };
  if (!(await confirmation.value?.ask(question))) return;
  const params = { path: { invitation_id: invitation.id } };
  await attempt(() => unwrap(api.DELETE("/api/v1/staff/invitations/{invitation_id}", { params })));
  await invalidate(queryKey);
}
</script>

<template>
  <section class="card stack">
    <h2>{{ msg("invitations.title") }}</h2>
    <form class="stack" @submit.prevent="attempt(create)">
      <TextField v-model="form.note" name="note" :label="msg('invitations.note')" :problem autocomplete="off" />
      <div class="row even">
        <TextField v-model="form.uses" v-bind="count" name="max_uses" :label="msg('invitations.uses')" max="10000" />
        <TextField v-model="form.days" v-bind="count" name="days" :label="msg('invitations.days')" max="365" />
      </div>
      <ProblemNote :problem />
      <button class="button primary" :disabled="busy">{{ msg("invitations.create") }}</button>
    </form>
    <LoadState v-slot="{ data }" :query="invitations">
      <ul v-if="data.length">
        <li v-for="each in data" :key="each.id" class="row spread">
          <div>
            <strong>{{ titleOf(each) }}</strong>
            <p class="muted small">
              {{ each.made_by.username }} ·
              {{
                msg("invitations.state", { uses: each.uses, most: each.max_uses, time: dateAndTime(each.expires_at) })
              }}
            </p>
          </div>
          <div class="row">
            <button v-if="each.uses < each.max_uses" class="button" @click="shown = each">
              {{ msg("invitations.show") }}
            </button>
            <button class="button danger" :disabled="busy" @click="revoke(each)">
              {{ msg("invitations.revoke") }}
            </button>
          </div>
        </li>
      </ul>
    </LoadState>
    <OpenDialog v-if="shown" :title="msg('invitations.one', { title: titleOf(shown) })" @close="shown = undefined">
      <SharedLink :path="`/register#${shown.code}`" />
    </OpenDialog>
    <ConfirmDialog ref="confirmation" />
  </section>
</template>

<style scoped>
li {
  padding: 10px 0;
  border-top: 1px solid var(--line);
  overflow-wrap: anywhere;
}
</style>

<script setup lang="ts">
/** A group's notices, newest first. Staff write, edit and delete them here. */
import { useQuery } from "@tanstack/vue-query";
import { ref, useTemplateRef } from "vue";
import { api, unwrap } from "@/shared/api/client";
import { dateAndTime, t } from "@/shared/i18n";
import ConfirmDialog from "@/shared/ui/ConfirmDialog.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import PlayerName from "@/shared/ui/PlayerName.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import { inGroup, useGroupChange, type Group } from "./group";
import { splitAtLinks } from "./links";
import { msg } from "./messages";
import NoticeForm from "./NoticeForm.vue";

/** How many show at first, so that the tournaments below stay in reach. */
const LATEST = 3;

const { group } = defineProps<{ group: Group }>();
const { state: notices } = useQuery({
  queryKey: ["groups", group.id, "notices"],
  queryFn: () => unwrap(api.GET("/api/v1/groups/{group_id}/notices", inGroup(group))),
  refetchOnWindowFocus: true,
});
const confirmation = useTemplateRef("confirmation");
const showsAll = ref(false);
const writing = ref(false);
const editing = ref(new Set<number>());
const { problem, change } = useGroupChange();

async function remove(notice_id: number) {
  const question = { title: msg("notices.deleteTitle"), text: msg("notices.deleteText"), yes: msg("notices.delete") };
  if (!(await confirmation.value?.ask(question))) return;
  const params = { path: { group_id: group.id, notice_id } };
  await change(() => unwrap(api.DELETE("/api/v1/groups/{group_id}/notices/{notice_id}", { params })));
}
</script>

<template>
  <section class="stack">
    <div class="row spread">
      <h2>{{ t("nav.notices") }}</h2>
      <button v-if="group.role === 'staff'" class="button" :disabled="writing" @click="writing = true">
        {{ msg("notices.write") }}
      </button>
    </div>
    <NoticeForm v-if="writing" :group @done="writing = false" />
    <ProblemNote :problem />
    <LoadState v-slot="{ data }" :query="notices">
      <template v-for="notice in showsAll ? data : data.slice(0, LATEST)" :key="notice.id">
        <NoticeForm v-if="editing.has(notice.id)" :group :notice @done="editing.delete(notice.id)" />
        <article v-else class="card field">
          <p class="text">
            <template v-for="({ text, isLink }, index) in splitAtLinks(notice.text)" :key="index">
              <a v-if="isLink" :href="text" target="_blank" rel="noopener noreferrer">{{ text }}</a>
              <template v-else>{{ text }}</template>
            </template>
          </p>
          <p class="byline row muted small">
            <PlayerName :name="notice.author?.username ?? t('player.deleted')" :user-id="notice.author?.id" />
            <time :datetime="notice.created_at">{{ dateAndTime(notice.created_at) }}</time>
            <span v-if="notice.edited_at">{{ msg("notices.edited", { time: dateAndTime(notice.edited_at) }) }}</span>
            <template v-if="group.role === 'staff'">
              <button class="link" @click="editing.add(notice.id)">{{ msg("notices.edit") }}</button>
              <button class="link" @click="remove(notice.id)">{{ msg("notices.delete") }}</button>
            </template>
          </p>
        </article>
      </template>
      <button v-if="!showsAll && data.length > LATEST" class="button" @click="showsAll = true">
        {{ msg("notices.older", { count: data.length - LATEST }) }}
      </button>
      <p v-if="!data.length && !writing" class="muted">{{ msg("notices.none") }}</p>
    </LoadState>
    <ConfirmDialog ref="confirmation" />
  </section>
</template>

<style scoped>
.text {
  white-space: pre-wrap;
}
.byline {
  gap: 0 12px;
}
.link {
  min-height: 32px;
}
</style>

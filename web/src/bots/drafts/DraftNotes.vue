<script setup lang="ts">
import { shallowRef, useTemplateRef } from "vue";
import { dateAndTime } from "@/i18n";
import ConfirmDialog from "@/ui/ConfirmDialog.vue";
import { useEditing } from "../editing";
import { say } from "../words";
import DraftDialog from "./DraftDialog.vue";
import type { StoredDraft } from "./store";

const { bot, draft, drafts, conflict, comparing, deleted, updated, discard, keepMine, takeSaved, takeDraft } =
  useEditing();
const { others, restored, unstored } = drafts;
const opened = shallowRef<StoredDraft>();
const confirmation = useTemplateRef("confirmation");

const nameOf = ({ at }: StoredDraft) =>
  at ? say("drafts.dated", { time: dateAndTime(new Date(at).toISOString()) }) : say("drafts.undated");

async function remove(other: StoredDraft) {
  const question = { title: say("drafts.deleteTitle"), text: say("storage.forGood"), yes: say("editor.delete") };
  if (await confirmation.value?.ask(question)) drafts.remove(other);
}
</script>

<template>
  <p v-if="deleted" class="note warn" role="alert">{{ say("drafts.deleted") }}</p>
  <p v-else-if="conflict" class="note warn" role="alert">
    {{ say("drafts.conflict") }}
    <button class="link" @click="comparing = true">{{ say("drafts.compare") }}</button>
  </p>
  <p v-else-if="restored" class="note warn" role="status">
    {{ say("editor.restored") }}
    <button class="link" @click="discard">{{ say("editor.discard") }}</button>
  </p>
  <p v-else-if="updated" class="note" role="status">{{ say("drafts.updated") }}</p>
  <p v-if="unstored" class="note bad" role="alert">{{ say("drafts.unstored") }}</p>
  <p v-if="others.length" class="others note row">
    {{ say("drafts.others") }}
    <button v-for="other in others" :key="other.key" class="link" @click="opened = other">{{ nameOf(other) }}</button>
  </p>

  <DraftDialog
    v-if="comparing && conflict && bot"
    :key="bot.updated_at"
    :title="say('drafts.conflictTitle')"
    :text="say('drafts.conflictText')"
    :mine="draft"
    :other="bot"
    :other-name="say('drafts.savedVersion', { version: bot.version })"
    @close="comparing = false"
  >
    <button class="button" @click="takeSaved">{{ say("drafts.takeSaved") }}</button>
    <button class="button primary" @click="keepMine">{{ say("drafts.keepMine") }}</button>
  </DraftDialog>
  <DraftDialog
    v-else-if="opened"
    :title="say('drafts.otherTitle')"
    :text="say('drafts.otherText')"
    :mine="draft"
    :other="opened"
    :other-name="nameOf(opened)"
    @close="opened = undefined"
  >
    <button class="button danger" @click="remove(opened)">{{ say("drafts.delete") }}</button>
    <button class="button primary" @click="takeDraft(opened)">{{ say("drafts.take") }}</button>
  </DraftDialog>
  <ConfirmDialog ref="confirmation" />
</template>

<style scoped>
.others {
  flex: none;
  gap: 2px 12px;
  max-height: 6em;
  overflow: auto;
}
</style>

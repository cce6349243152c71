<script setup lang="ts">
/** The notes above the editor about conflicts, restored changes and other drafts. */
import { shallowRef, useTemplateRef } from "vue";
import { dateAndTime } from "@/shared/i18n";
import ConfirmDialog from "@/shared/ui/ConfirmDialog.vue";
import { useEditing } from "../editing";
import { msg } from "../messages";
import DraftDialog from "./DraftDialog.vue";
import type { StoredDraft } from "./store";

const {
  bot,
  draft,
  drafts,
  conflict,
  theirs,
  preview,
  comparing,
  deleted,
  updated,
  discard,
  keepMine,
  takeSaved,
  takeDraft,
} = useEditing();
const { others, restored, unstored } = drafts;
const opened = shallowRef<StoredDraft>();
const confirmation = useTemplateRef("confirmation");

const nameOf = ({ at }: StoredDraft) =>
  at ? msg("drafts.dated", { time: dateAndTime(new Date(at).toISOString()) }) : msg("drafts.undated");

async function remove(other: StoredDraft) {
  const question = { title: msg("drafts.deleteTitle"), text: msg("storage.forGood"), yes: msg("editor.delete") };
  if (await confirmation.value?.ask(question)) drafts.remove(other);
}
</script>

<template>
  <p v-if="deleted" class="note warn" role="alert">{{ msg("drafts.deleted") }}</p>
  <p v-else-if="conflict" class="note warn" role="alert">
    {{ msg("drafts.conflict") }}
    <button class="link" @click="comparing = true">{{ msg("drafts.compare") }}</button>
  </p>
  <p v-else-if="restored" class="note warn" role="status">
    {{ msg("editor.restored") }}
    <button class="link" @click="discard">{{ msg("editor.discard") }}</button>
  </p>
  <p v-else-if="updated" class="note" role="status">{{ msg("drafts.updated") }}</p>
  <p v-if="unstored" class="note bad" role="alert">{{ msg("drafts.unstored") }}</p>
  <p v-if="others.length" class="others note row">
    {{ msg("drafts.others") }}
    <button v-for="other in others" :key="other.key" class="link" @click="opened = other">{{ nameOf(other) }}</button>
  </p>

  <DraftDialog
    v-if="comparing && conflict && bot"
    :key="bot.updated_at"
    :title="msg('drafts.conflictTitle')"
    :text="msg('drafts.conflictText')"
    :mine="draft"
    :other="theirs"
    :other-name="msg('drafts.savedVersion', { version: bot.version })"
    @close="comparing = false"
  >
    <button class="button" @click="takeSaved">{{ msg("drafts.takeSaved") }}</button>
    <button class="button primary" @click="keepMine">{{ msg("drafts.keepMine") }}</button>
  </DraftDialog>
  <DraftDialog
    v-else-if="opened"
    :title="msg('drafts.otherTitle')"
    :text="msg('drafts.otherText')"
    :mine="draft"
    :other="preview(opened)"
    :other-name="nameOf(opened)"
    @close="opened = undefined"
  >
    <button class="button danger" @click="remove(opened)">{{ msg("drafts.delete") }}</button>
    <button class="button primary" @click="takeDraft(opened)">{{ msg("drafts.take") }}</button>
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

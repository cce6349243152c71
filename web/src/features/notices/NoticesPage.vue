<script setup lang="ts">
/** The page of the operator's notices. */
import { watchEffect } from "vue";
import { dateAndTime, t } from "@/shared/i18n";
import EmptyState from "@/shared/ui/EmptyState.vue";
import LoadState from "@/shared/ui/LoadState.vue";
import { useNotices } from "./notices";

const { notices, lastRead, newest, unread } = useNotices();
const readBefore = lastRead.value;
watchEffect(() => unread.value && (lastRead.value = newest.value));
</script>

<template>
  <div class="stack column">
    <h1>{{ t("nav.notices") }}</h1>
    <LoadState v-slot="{ data }" :query="notices">
      <article v-for="notice in data" :key="notice.id" class="card field">
        <h2>{{ notice.title }}</h2>
        <p class="row muted small">
          <time :datetime="notice.created_at">{{ dateAndTime(notice.created_at) }}</time>
          <span v-if="notice.id > readBefore" class="badge warn">{{ t("notices.new") }}</span>
        </p>
        <p v-if="notice.text" class="text">{{ notice.text }}</p>
      </article>
      <EmptyState v-if="!data.length" icon="bell" :title="t('notices.empty')" :text="t('notices.emptyText')" />
    </LoadState>
  </div>
</template>

<style scoped>
.text {
  margin-top: 6px;
  white-space: pre-wrap;
}
</style>

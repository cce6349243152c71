<script setup lang="ts">
/** The Previous and Next buttons of a list that is paged by cursor. */
import { useRoute, useRouter } from "vue-router";
import { t } from "@/shared/i18n";
import AppIcon from "./AppIcon.vue";
import { useCursor } from "./cursor";

defineProps<{ next: string | null }>();
const route = useRoute();
const router = useRouter();
const cursor = useCursor();

// Cursors only lead forward, so the history entry keeps those that led here.
const trail = (): string[] => history.state.trail ?? [];

function follow(cursors: string[]) {
  void router.push({ query: { ...route.query, cursor: cursors.at(-1) }, state: { trail: cursors } });
}
</script>

<template>
  <nav v-if="cursor || next" class="row spread" :aria-label="t('paging.label')">
    <button class="button" :disabled="!cursor" @click="follow(trail().slice(0, -1))">
      <AppIcon name="left" />
      {{ t("paging.previous") }}
    </button>
    <button class="button" :disabled="!next" @click="next && follow([...trail(), next])">
      {{ t("paging.next") }}
      <AppIcon name="right" />
    </button>
  </nav>
</template>

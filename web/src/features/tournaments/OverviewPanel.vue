<script setup lang="ts">
/** What to do and by when, the user's own entry, and the rules. */
import { computed } from "vue";
import { splitAtLinks } from "@/features/groups/links";
import { t } from "@/shared/i18n";
import { userId } from "@/shared/session";
import DeadlineCard from "./DeadlineCard.vue";
import OwnEntry from "./entry/OwnEntry.vue";
import { msg } from "./messages";
import RulesCard from "./RulesCard.vue";
import HandInCard from "./staff/HandInCard.vue";
import type { Tournament } from "./tournament";

const { tournament } = defineProps<{ tournament: Tournament }>();
const takesEntries = computed(() => tournament.status === "open" && !tournament.top);
</script>

<template>
  <div class="overview">
    <div class="stack">
      <DeadlineCard v-if="tournament.status === 'open' || tournament.can_enter" :tournament />
      <HandInCard v-if="tournament.is_staff && takesEntries" :tournament />
      <section v-if="tournament.description" class="card field">
        <h2>{{ msg("task") }}</h2>
        <p class="description">
          <template v-for="({ text, isLink }, index) in splitAtLinks(tournament.description)" :key="index">
            <a v-if="isLink" :href="text" target="_blank" rel="noopener noreferrer">{{ text }}</a>
            <template v-else>{{ text }}</template>
          </template>
        </p>
      </section>
      <OwnEntry v-if="userId" :tournament />
      <p v-else-if="takesEntries" class="card row spread">
        {{ msg("logInToEnter") }}
        <RouterLink class="button primary" :to="{ path: '/login', query: { next: $route.fullPath } }">
          {{ t("account.logIn") }}
        </RouterLink>
      </p>
    </div>
    <RulesCard :tournament />
  </div>
</template>

<style scoped>
.overview {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: 14px;
}
.overview > :empty {
  display: none;
}
.description {
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
@media (width >= 820px) {
  .overview:has(> .stack > *) {
    grid-template-columns: minmax(0, 1fr) 320px;
  }
}
</style>

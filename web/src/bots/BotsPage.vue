<script setup lang="ts">
import { api, reply } from "@/api/client";
import { useLoad } from "@/api/requests";
import { dateAndTime, t } from "@/i18n";
import AppIcon from "@/ui/AppIcon.vue";
import EmptyState from "@/ui/EmptyState.vue";
import LoadState from "@/ui/LoadState.vue";
import ProblemNote from "@/ui/ProblemNote.vue";
import AbilityNote from "./AbilityNote.vue";
import BotStatus from "./BotStatus.vue";

const bots = useLoad(() => reply(api.GET("/api/v1/bots")));
const abilities = useLoad(() => reply(api.GET("/api/v1/languages")));
const labelOf = (name: string) => abilities.data?.languages.find((language) => language.name === name)?.label ?? name;
</script>

<template>
  <div class="stack column">
    <div class="row spread">
      <h1>{{ t("bots.title") }}</h1>
      <RouterLink v-if="bots.data?.length" class="button primary" to="/bots/new">
        <AppIcon name="plus" />
        {{ t("bots.new") }}
      </RouterLink>
    </div>
    <LoadState v-slot="{ data }" :load="bots">
      <AbilityNote v-if="abilities.data" :abilities="abilities.data" />
      <ProblemNote :problem="abilities.problem" />
      <ul v-if="data.length">
        <li v-for="bot in data" :key="bot.id">
          <RouterLink class="bot card stack" :to="`/bots/${bot.id}`">
            <h2>{{ bot.title }}</h2>
            <p v-if="bot.description" class="muted">{{ bot.description }}</p>
            <p class="row">
              <span class="badge">{{ labelOf(bot.language) }}</span>
              <BotStatus :bot />
            </p>
            <p class="times muted small">
              {{ t("bots.created", { time: dateAndTime(bot.created_at) }) }}
              <br />
              {{ t("bots.updated", { time: dateAndTime(bot.updated_at) }) }}
            </p>
          </RouterLink>
        </li>
      </ul>
      <EmptyState v-else icon="bot" :title="t('bots.empty')" :text="t('bots.emptyText')">
        <RouterLink class="button primary" to="/bots/new">
          <AppIcon name="plus" />
          {{ t("bots.new") }}
        </RouterLink>
      </EmptyState>
    </LoadState>
  </div>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(320px, 100%), 1fr));
  gap: 14px;
}
.bot {
  gap: 8px;
  height: 100%;
  color: inherit;
  text-decoration: none;
}
.bot:hover {
  border-color: var(--accent);
}
.times {
  margin-top: auto;
}
</style>

<script setup lang="ts">
import { computed } from "vue";
import type { MatchSummary, Schemas } from "@/api/types";
import { dateAndTime, t } from "@/i18n";
import PlayerName from "@/profiles/PlayerName.vue";
import AppIcon from "@/ui/AppIcon.vue";
import UserAvatar from "@/ui/UserAvatar.vue";
import { contenderOf, winnerOf } from "./contenders";
import PointsChange from "./PointsChange.vue";

const props = defineProps<{ match: MatchSummary | Schemas["MatchInPlay"] }>();
const ended = computed(() => ("result" in props.match ? props.match : undefined));
const winner = computed(() => (ended.value?.result ? winnerOf(ended.value.result) : undefined));
const kind = computed(() => {
  const origin = ended.value?.origin;
  if (origin === "league" || origin === "duel") return origin;
  return props.match.rated ? "rated" : "unrated";
});
</script>

<template>
  <div class="match linked">
    <div v-for="(contender, seat) in match.players.map(contenderOf)" :key="seat" class="side">
      <UserAvatar :src="contender.avatar" :bot="contender.house" :size="32" />
      <div class="who">
        <p class="side">
          <PlayerName :name="contender.name" :user-id="contender.userId" />
          <template v-if="seat === winner">
            <AppIcon class="crown" name="crown" />
            <span class="unseen">{{ t("player.winner") }}</span>
          </template>
        </p>
        <p class="side">
          <span class="clipped muted small">{{ contender.role }}</span>
          <PointsChange :change="contender.change" />
        </p>
      </div>
    </div>
    <RouterLink class="facts covering small figures" :to="`/${ended ? 'replay' : 'watch'}/${match.id}`">
      <span class="unseen">{{ t("replay.numbered", { id: match.id }) }}</span>
      <template v-if="ended">
        <span>
          <template v-if="winner === undefined">{{ t("result.draw") }} ·</template>
          {{ t(`matches.${kind}`) }} · {{ t("matches.steps", { count: ended.result?.steps }) }}
        </span>
        <time :datetime="ended.started_at">{{ dateAndTime(ended.started_at) }}</time>
      </template>
      <template v-else>
        <span>{{ t(`matches.${kind}`) }}</span>
        <strong class="watch">{{ t("matches.watchLive") }}</strong>
      </template>
    </RouterLink>
  </div>
</template>

<style scoped>
.match {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr)) 210px;
  align-items: center;
  gap: 6px 12px;
  padding: 12px 16px;
}
.side {
  display: flex;
  align-items: center;
  gap: 6px;
}
.who {
  min-width: 0;
  margin-left: 4px;
  line-height: 1.3;
}
.watch {
  color: var(--accent);
}
.crown {
  color: var(--action-edge);
  fill: var(--action);
}
.facts {
  display: grid;
  color: var(--muted);
  text-align: right;
}
/* A line each, so that a long name has the whole width. */
@media (width < 640px) {
  .match {
    grid-template-columns: minmax(0, 1fr);
    padding: 10px 12px;
  }
  .who {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 10px;
  }
  .side {
    min-width: 0;
  }
  .facts {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    font-size: 0.8rem;
  }
}
</style>

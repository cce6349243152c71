<script setup lang="ts">
import { computed } from "vue";
import type { MatchSummary } from "@/api/types";
import { dateAndTime, t } from "@/i18n";
import AppIcon from "@/ui/AppIcon.vue";
import UserAvatar from "@/ui/UserAvatar.vue";
import { contenderOf, winnerOf } from "./contenders";
import PointsChange from "./PointsChange.vue";

const props = defineProps<{ match: MatchSummary }>();
const winner = computed(() => (props.match.result ? winnerOf(props.match.result) : undefined));
</script>

<template>
  <RouterLink class="match" :to="`/replay/${match.id}`">
    <div v-for="(contender, seat) in match.players.map(contenderOf)" :key="seat" class="side">
      <UserAvatar :src="contender.avatar" :bot="contender.house" />
      <div class="who">
        <p class="side">
          <strong class="clipped">{{ contender.name }}</strong>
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
    <div class="facts muted small figures">
      <p>
        <template v-if="winner === undefined">{{ t("result.draw") }} ·</template>
        {{ t(match.rated ? "matches.rated" : "matches.unrated") }} ·
        {{ t("matches.steps", { count: match.result?.steps }) }}
      </p>
      <time :datetime="match.started_at">{{ dateAndTime(match.started_at) }}</time>
    </div>
  </RouterLink>
</template>

<style scoped>
.match {
  position: relative;
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  align-items: center;
  gap: 6px 12px;
  padding: 12px 16px;
  color: inherit;
  text-decoration: none;
  outline-offset: -3px;
}
.match:hover {
  background: var(--accent-soft);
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
.crown {
  color: var(--action-edge);
  fill: var(--action);
}
.facts {
  text-align: right;
}
@media (width < 640px) {
  .match {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    padding-inline: 12px;
  }
  .facts {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    justify-content: space-between;
    font-size: 0.8rem;
  }
}
</style>

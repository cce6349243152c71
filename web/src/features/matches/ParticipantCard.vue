<script setup lang="ts">
/** One player's card beside the board. */
import type { GameClient } from "@/games/interface";
import type { Participant } from "@/games/participants";
import { t } from "@/shared/i18n";
import PlayerName from "@/shared/ui/PlayerName.vue";
import UserAvatar from "@/shared/ui/UserAvatar.vue";
import PointsChange from "./PointsChange.vue";

defineProps<{ participant: Participant; seat: number; game: GameClient; mine?: boolean; solo?: boolean }>();
</script>

<template>
  <div class="participant card" :style="{ '--seat': `var(--seat-${seat})` }" :class="{ mine }">
    <UserAvatar class="portrait" :src="participant.avatar" :bot="participant.house" :size="44" />
    <div class="lines">
      <p>
        <PlayerName class="name" :name="participant.name" :user-id="participant.userId" />
        <component :is="game.SeatMark" class="end" :seat />
      </p>
      <p class="muted small">
        <span v-if="mine" class="badge">{{ t("player.you") }}</span>
        <span class="truncate">{{ participant.role }}</span>
        <template v-if="!solo">
          <span class="points end tabular-nums">{{ participant.points }}</span>
          <PointsChange :change="participant.change" />
        </template>
      </p>
    </div>
  </div>
</template>

<style scoped>
.participant {
  display: flex;
  align-items: center;
  gap: 12px;
  padding: 10px 14px;
  container-type: inline-size;
}
.mine {
  border-color: var(--seat);
  box-shadow: 0 0 0 1px var(--seat);
}
.lines {
  flex: 1;
  min-width: 0;
}
p {
  display: flex;
  align-items: center;
  gap: 6px;
}
.end {
  flex: none;
  margin-left: auto;
}
.badge {
  padding-block: 0;
  background: var(--seat);
  color: var(--board-ink);
}
@media (width < 640px) {
  .participant {
    padding: 5px 9px;
    border-radius: var(--radius-small);
  }
}
@container (width < 220px) {
  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .portrait,
  .points:has(+ *) {
    display: none;
  }
  p {
    gap: 4px;
    font-size: 0.8rem;
  }
  svg {
    height: 0.8em;
  }
  .badge {
    padding-inline: 5px;
    font-size: 0.7rem;
  }
}
</style>

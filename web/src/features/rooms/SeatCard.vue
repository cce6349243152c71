<script setup lang="ts">
/** One taken seat in a room. */
import { computed } from "vue";
import type { GameClient } from "@/games/interface";
import { houseTitle } from "@/games/participants";
import type { Schemas } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import { titleFor } from "@/shared/ownTitles";
import AppIcon from "@/shared/ui/AppIcon.vue";
import UserAvatar from "@/shared/ui/UserAvatar.vue";
import { msg } from "./messages";

const props = defineProps<{ seat: Schemas["RoomSeat"]; game: GameClient; host: boolean; removable: boolean }>();
defineEmits<{ remove: [] }>();

const name = computed(() => props.seat.user?.username ?? houseTitle(props.seat.house ?? ""));
const isBot = computed(() => !props.seat.user || !!props.seat.bot || props.seat.remote);
const role = computed(() => {
  const { user, house, bot, remote, character } = props.seat;
  if (house) return t("player.house");
  const played = character
    ? (props.game.nameCharacter?.(character) ?? character)
    : t(remote ? "player.remote" : "player.byHand");
  return [props.host && msg("host"), bot ? (titleFor(user, bot) ?? t("player.bot")) : played]
    .filter(Boolean)
    .join(" · ");
});
</script>

<template>
  <li class="seat" :class="{ ready: seat.ready }">
    <span v-if="game.Portrait && seat.character" class="portrait" aria-hidden="true">
      <component :is="game.Portrait" :character="seat.character" />
    </span>
    <UserAvatar v-else :src="isBot ? undefined : seat.user?.avatar" :bot="isBot" :size="40" />
    <div class="who">
      <strong class="truncate">{{ name }}</strong>
      <p class="row">
        <span v-if="seat.user" class="badge" :class="{ good: seat.ready }">
          {{ msg(seat.ready ? "ready" : "notReady") }}
        </span>
        <span class="role muted small truncate">{{ role }}</span>
      </p>
    </div>
    <button v-if="removable" :aria-label="msg('remove', { name })" @click="$emit('remove')">
      <AppIcon name="close" />
    </button>
  </li>
</template>

<style scoped>
.seat {
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 8px 10px;
  border: 1px solid var(--line-strong);
}
.ready {
  border-color: var(--good);
}
.portrait {
  display: grid;
  flex: none;
  width: 40px;
  height: 40px;
  overflow: hidden;
  border-radius: 25%;
}
.who {
  display: grid;
  flex: 1;
  min-width: 0;
  line-height: 1.3;
}
.row {
  flex-wrap: nowrap;
  gap: 6px;
  min-width: 0;
}
.badge {
  padding: 1px 7px;
}
button {
  display: grid;
  margin: -8px -8px -8px -6px;
  padding: 12px 8px;
  border: 0;
  background: none;
  color: var(--muted);
  cursor: pointer;
}
button:hover {
  color: var(--bad);
}
/* Two cards to a row on a phone, in a room with many seats. */
@container crowd (width < 528px) {
  .seat {
    gap: 5px;
    padding: 5px 8px 5px 5px;
    font-size: 0.8rem;
  }
  .portrait {
    width: 32px;
    height: 32px;
  }
  .role {
    display: none;
  }
  .badge {
    padding: 0 5px;
    font-size: 0.7rem;
  }
  button {
    padding-inline: 3px;
  }
  strong:has(+ .row > :only-child) {
    white-space: normal;
  }
}
/* The badge would run into the button. */
@container crowd (width < 300px) {
  .seat:has(.badge):has(button) .portrait {
    display: none;
  }
}
</style>

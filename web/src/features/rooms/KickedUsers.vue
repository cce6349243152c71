<script setup lang="ts">
/** Shows the host the users whom they have removed, and lets them back in. */
import { msg } from "./messages";
import { letBack } from "./requests";
import type { RoomState } from "./room";

defineProps<{ state: RoomState }>();
</script>

<template>
  <ul v-if="state.hosting && state.room.kicked.length" class="field small">
    <li v-for="{ id, username } in state.room.kicked" :key="id" class="row spread">
      <span class="muted truncate">{{ msg("removed", { name: username }) }}</span>
      <button
        class="button"
        :aria-label="msg('letNameBack', { name: username })"
        :disabled="state.busy"
        @click="state.change(() => letBack(state.room.code, id))"
      >
        {{ msg("letBack") }}
      </button>
    </li>
  </ul>
</template>

<style scoped>
li {
  flex-wrap: nowrap;
}
span {
  flex: 1;
  width: 0;
}
</style>

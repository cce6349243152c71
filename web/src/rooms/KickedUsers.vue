<script setup lang="ts">
/** For the host: those whom they have removed, and may let back. */
import { letBack } from "./requests";
import type { OpenRoom } from "./room";
import { say } from "./words";

defineProps<{ open: OpenRoom }>();
</script>

<template>
  <ul v-if="open.hosting && open.room.kicked.length" class="field small">
    <li v-for="{ id, username } in open.room.kicked" :key="id" class="row spread">
      <span class="muted clipped">{{ say("removed", { name: username }) }}</span>
      <button
        class="button"
        :aria-label="say('letNameBack', { name: username })"
        :disabled="open.busy"
        @click="open.change(() => letBack(open.room.code, id))"
      >
        {{ say("letBack") }}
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

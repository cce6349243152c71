<script setup lang="ts">
/** Says who holds a room's match up, and why. */
import { computed } from "vue";
import { msg as chatMsg } from "@/features/chat/messages";
import type { Room } from "./room";

const props = defineProps<{ room: Room }>();
const notes = computed(
  () =>
    new Set(
      props.room.seats.flatMap((seat) =>
        seat?.holdup ? chatMsg(`notice.${seat.holdup}`, { name: seat.user?.username }) : [],
      ),
    ),
);
</script>

<template>
  <div v-if="notes.size" class="holdups note warn" role="alert">
    <p v-for="note in notes" :key="note">{{ note }}</p>
  </div>
</template>

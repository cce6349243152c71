<script setup lang="ts">
/** Chooses a room's number of seats. */
import { useId } from "vue";
import type { GameInfo } from "@/shared/api/types";
import { addMessages } from "@/shared/i18n";

const msg = addMessages("seatCount", { size: "Number of seats" }, { size: "座位数" });

defineProps<{ info: GameInfo }>();
const size = defineModel<number>({ required: true });
const id = useId();
</script>

<template>
  <div class="row spread">
    <label class="label" :for="id">{{ msg("size") }}</label>
    <select :id v-model="size" class="input">
      <template v-for="count in info.seats" :key="count">
        <option v-if="count >= info.fewest_seats" :value="count">{{ count }}</option>
      </template>
    </select>
  </div>
</template>

<style scoped>
.input {
  width: 120px;
}
</style>

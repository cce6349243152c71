<script setup lang="ts">
/** Chooses how well the bots play. */
import { useId } from "vue";
import { msg } from "../messages";
import { LEVELS, type Level } from "./bots";

const level = defineModel<Level>({ required: true });
const id = useId();
</script>

<template>
  <div class="level row">
    <label class="small" :for="id">{{ msg("lobby.level") }}</label>
    <select :id v-model="level" class="input">
      <option v-for="each in LEVELS" :key="each" :value="each">{{ msg(`level.${each}`) }}</option>
    </select>
  </div>
</template>

<style scoped>
.level:not(.spread) {
  justify-content: center;
}
label {
  font-weight: 700;
}
.input {
  width: 120px;
  color: var(--ink);
}
</style>

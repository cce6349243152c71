<script setup lang="ts">
import { computed } from "vue";
import LoadState from "@/ui/LoadState.vue";
import type { Json } from "../../interface";
import { say } from "../words";
import MapPreview from "./MapPreview.vue";
import { useMenu } from "./offers";
import PickerTiles from "./PickerTiles.vue";

const MAPS = ["orchard", "meadow", "citadel", "any"] as const;

defineProps<{ disabled?: boolean }>();
const options = defineModel<Json>({ required: true });
const menu = useMenu();

const tiles = computed(() =>
  MAPS.map((value) => ({ value, name: say(`map.${value}.name`), note: say(`map.${value}.note`) })),
);
const chosen = computed({
  get: () => MAPS.find((map) => map === options.value.map) ?? "any",
  set: (map) => (options.value = map === "any" ? {} : { map }),
});
</script>

<template>
  <div class="stack">
    <h2>
      <slot />
      {{ say(disabled ? "lobby.hostsMap" : "lobby.map") }}
    </h2>
    <LoadState v-slot="{ data }" :load="menu">
      <PickerTiles v-slot="{ value }" v-model="chosen" :label="say('lobby.map')" :tiles :disabled>
        <MapPreview v-if="data.map[value]" :map="value" :rows="data.map[value]" />
        <span v-else class="any">?</span>
      </PickerTiles>
    </LoadState>
  </div>
</template>

<style scoped>
.stack {
  gap: 10px;
}
.any {
  color: var(--action);
  font-size: 11cqw;
  font-weight: 900;
  line-height: 1;
}
</style>

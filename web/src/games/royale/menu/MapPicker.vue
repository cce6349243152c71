<script setup lang="ts">
/** The map chooser. Its model is the room's options. */
import { computed } from "vue";
import type { Json } from "@/shared/api/types";
import LoadState from "@/shared/ui/LoadState.vue";
import { msg } from "../messages";
import MapPreview from "./MapPreview.vue";
import { useMenu } from "./menuQuery";
import PickerTiles from "./PickerTiles.vue";

const MAPS = ["orchard", "meadow", "citadel", "any"] as const;

defineProps<{ disabled?: boolean }>();
const options = defineModel<Json>({ required: true });
const menu = useMenu();

const tiles = computed(() =>
  MAPS.map((value) => ({ value, name: msg(`map.${value}.name`), note: msg(`map.${value}.note`) })),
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
      {{ msg(disabled ? "lobby.hostsMap" : "lobby.map") }}
    </h2>
    <LoadState v-slot="{ data }" :query="menu">
      <PickerTiles v-slot="{ value }" v-model="chosen" :label="msg('lobby.map')" :tiles :disabled>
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

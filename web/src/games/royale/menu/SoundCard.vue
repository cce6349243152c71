<script setup lang="ts">
/** The volumes, with the menu's music to set them by. */
import { useMenuSound } from "../sound";
import { say } from "../words";
import VolumeControls from "./VolumeControls.vue";

useMenuSound();
</script>

<template>
  <section class="card field">
    <h2>{{ say("volume.title") }}</h2>
    <VolumeControls />
  </section>
</template>

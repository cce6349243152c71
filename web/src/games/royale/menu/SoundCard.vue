<script setup lang="ts">
/** The volumes, with the menu's music to set them by. */
import { msg } from "../messages";
import { useMenuSound } from "../sound";
import VolumeControls from "./VolumeControls.vue";

useMenuSound();
</script>

<template>
  <section class="card field">
    <h2>{{ msg("volume.title") }}</h2>
    <VolumeControls />
  </section>
</template>

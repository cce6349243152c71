<script setup lang="ts">
/** A card with the volume controls. It plays the menu music, so that changes can be heard. */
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

<script setup lang="ts">
/** The tournaments that are open to the site, and those of the user's groups. */
import TournamentList from "./TournamentList.vue";
</script>

<template>
  <TournamentList class="column" />
</template>

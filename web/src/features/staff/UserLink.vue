<script setup lang="ts">
/** A user's new sign-in link. */
import type { Schemas } from "@/shared/api/types";
import { dateAndTime } from "@/shared/i18n";
import { msg } from "./messages";
import SharedLink from "./SharedLink.vue";

defineProps<{ link: Schemas["UserLink"] }>();
</script>

<template>
  <p class="note good" role="status">
    {{ msg("users.linkMade", { name: link.user.username, time: dateAndTime(link.expires_at) }) }}
  </p>
  <SharedLink :path="`/sign-in#${link.token}`" />
</template>

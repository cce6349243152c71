<script setup lang="ts">
/** The Settings page. */
import { t } from "@/shared/i18n";
import { user } from "@/shared/session";
import AvatarForm from "./AvatarForm.vue";
import DataControls from "./DataControls.vue";
import { msg } from "./messages";
import NameForm from "./NameForm.vue";
import PasswordForm from "./PasswordForm.vue";
import PreferenceControls from "./PreferenceControls.vue";
import TokenControls from "./TokenControls.vue";
</script>

<template>
  <div class="stack column" :class="{ narrow: !user }">
    <h1>{{ t("nav.settings") }}</h1>
    <div class="panes">
      <div class="stack">
        <AvatarForm v-if="user" :user />
        <NameForm v-if="user" :user />
        <section class="card stack">
          <h2>{{ msg("device") }}</h2>
          <PreferenceControls />
        </section>
      </div>
      <div v-if="user" class="stack">
        <PasswordForm :user />
        <TokenControls />
        <DataControls :user />
      </div>
    </div>
  </div>
</template>

<style scoped>
.panes {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(330px, 100%), 1fr));
  gap: 14px;
}
</style>

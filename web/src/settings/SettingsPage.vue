<script setup lang="ts">
import { user } from "@/accounts/session";
import { t } from "@/i18n";
import AvatarForm from "./AvatarForm.vue";
import DataControls from "./DataControls.vue";
import NameForm from "./NameForm.vue";
import PasswordForm from "./PasswordForm.vue";
import PreferenceControls from "./PreferenceControls.vue";
import { say } from "./words";
</script>

<template>
  <div class="stack column" :class="{ narrow: !user }">
    <h1>{{ t("nav.settings") }}</h1>
    <div class="panes">
      <div class="stack">
        <AvatarForm v-if="user" :user />
        <NameForm v-if="user" :user />
        <section class="card stack">
          <h2>{{ say("device") }}</h2>
          <PreferenceControls />
        </section>
      </div>
      <div v-if="user" class="stack">
        <PasswordForm :user />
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

<script setup lang="ts">
/** Chooses a role, and says what it allows. */
import { computed } from "vue";
import type { Schemas } from "@/shared/api/types";
import ChoiceGroup from "@/shared/ui/ChoiceGroup.vue";
import { msg } from "./messages";

const role = defineModel<Schemas["SiteRole"]["role"]>({ required: true });
const choices = computed(() =>
  (["user", "teacher", "admin"] as const).map((value) => ({ value, label: msg(`roles.${value}`) })),
);
</script>

<template>
  <div class="field">
    <ChoiceGroup v-model="role" :label="msg('users.role')" :choices />
    <p class="muted small">{{ msg(`roleHints.${role}`) }}</p>
  </div>
</template>

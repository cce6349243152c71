<script setup lang="ts">
/** The two fields for a new password. */
import type { Problem } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import TextField from "@/shared/ui/TextField.vue";

defineProps<{ label: string; labelAgain: string; problem?: Problem }>();
const password = defineModel<string>({ required: true });
const again = defineModel<string>("again", { required: true });
const secret = { type: "password", autocomplete: "new-password", required: true };
</script>

<template>
  <TextField v-model="password" v-bind="secret" name="password" :label :hint="t('account.passwordHint')" :problem />
  <TextField v-model="again" v-bind="secret" name="password_again" :label="labelAgain" :problem />
</template>

<script setup lang="ts">
/** The field in which a user chooses their name. */
import type { Problem } from "@/shared/api/types";
import { t } from "@/shared/i18n";
import TextField from "@/shared/ui/TextField.vue";

defineProps<{ problem?: Problem; hint?: string }>();
const name = defineModel<string>({ required: true });
</script>

<template>
  <TextField
    v-model="name"
    name="username"
    :label="t('account.name')"
    :hint="hint ?? t('account.nameHint')"
    :problem
    autocomplete="username"
    autocapitalize="none"
    required
  />
</template>

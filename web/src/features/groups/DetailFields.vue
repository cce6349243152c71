<script setup lang="ts">
/** The fields in which a student gives their own name and student ID. */
import type { Problem } from "@/shared/api/types";
import TextField from "@/shared/ui/TextField.vue";
import { msg } from "./messages";

defineProps<{ problem?: Problem }>();
const realName = defineModel<string>("realName", { required: true });
const studentId = defineModel<string>("studentId", { required: true });
</script>

<template>
  <TextField
    v-model="realName"
    name="real_name"
    :label="msg('details.realName')"
    :problem
    autocomplete="name"
    required
  />
  <TextField
    v-model="studentId"
    name="student_id"
    :label="msg('details.studentId')"
    :hint="msg('details.private')"
    :problem
    autocomplete="off"
    required
  />
</template>

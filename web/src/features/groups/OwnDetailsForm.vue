<script setup lang="ts">
/** Asks a member for the name and student ID that the group lacks. */
import { reactive } from "vue";
import { api, unwrap } from "@/shared/api/client";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import DetailFields from "./DetailFields.vue";
import { inGroup, useGroupChange, type Group } from "./group";
import { msg } from "./messages";

const { group } = defineProps<{ group: Group }>();
const body = reactive({ real_name: "", student_id: "" });
const { busy, problem, change } = useGroupChange();

const save = () => unwrap(api.POST("/api/v1/groups/{group_id}/details", { ...inGroup(group), body }));
</script>

<template>
  <form class="card stack" @submit.prevent="change(save)">
    <h2>{{ msg("details.wanted") }}</h2>
    <DetailFields v-model:real-name="body.real_name" v-model:student-id="body.student_id" :problem />
    <ProblemNote :problem />
    <button class="button primary" :disabled="busy">{{ msg("save") }}</button>
  </form>
</template>

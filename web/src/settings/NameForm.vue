<script setup lang="ts">
import { ref } from "vue";
import { session } from "@/accounts/session";
import { api, reply } from "@/api/client";
import { useAttempt } from "@/api/requests";
import type { Schemas } from "@/api/types";
import ProblemNote from "@/ui/ProblemNote.vue";
import TextField from "@/ui/TextField.vue";
import { say } from "./words";

defineProps<{ user: Schemas["User"] }>();
const blank = () => ({ username: "", password: "" });
const form = ref(blank());
const changed = ref(false);
const { busy, problem, attempt } = useAttempt();

async function rename() {
  changed.value = false;
  const user = await reply(api.POST("/api/v1/me/name", { body: form.value }));
  if (session.value?.user.id === user.id) session.value = { ...session.value, user };
  form.value = blank();
  changed.value = true;
}
</script>

<template>
  <form class="card stack" @submit.prevent="attempt(rename)">
    <div>
      <h2>{{ say("name.change") }}</h2>
      <p class="muted small">{{ say("name.hint") }}</p>
    </div>
    <TextField
      v-model="form.username"
      name="username"
      :label="say('name.new')"
      :placeholder="user.username"
      :problem
      autocomplete="username"
      autocapitalize="none"
      required
    />
    <TextField
      v-model="form.password"
      name="password"
      :label="say('name.password')"
      :problem
      type="password"
      autocomplete="current-password"
      required
    />
    <ProblemNote :problem />
    <p v-if="changed" class="note good" role="status">{{ say("name.changed", { name: user.username }) }}</p>
    <button class="button" :disabled="busy">{{ say("name.change") }}</button>
  </form>
</template>

<script setup lang="ts">
/** Changes the user's name. */
import { ref } from "vue";
import { useAttempt } from "@/shared/api/attempt";
import { api, unwrap } from "@/shared/api/client";
import type { Schemas } from "@/shared/api/types";
import { session } from "@/shared/session";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import TextField from "@/shared/ui/TextField.vue";
import { msg } from "./messages";

defineProps<{ user: Schemas["User"] }>();
const blank = () => ({ username: "", password: "" });
const form = ref(blank());
const changed = ref(false);
const { busy, problem, attempt } = useAttempt();

async function rename() {
  changed.value = false;
  const user = await unwrap(api.POST("/api/v1/me/name", { body: form.value }));
  if (session.value?.user.id === user.id) session.value = { ...session.value, user };
  form.value = blank();
  changed.value = true;
}
</script>

<template>
  <form class="card stack" @submit.prevent="attempt(rename)">
    <div>
      <h2>{{ msg("name.change") }}</h2>
      <p class="muted small">{{ msg("name.hint") }}</p>
    </div>
    <TextField
      v-model="form.username"
      name="username"
      :label="msg('name.new')"
      :placeholder="user.username"
      :problem
      autocomplete="username"
      autocapitalize="none"
      required
    />
    <TextField
      v-model="form.password"
      name="password"
      :label="msg('name.password')"
      :problem
      type="password"
      autocomplete="current-password"
      required
    />
    <ProblemNote :problem />
    <p v-if="changed" class="note good" role="status">{{ msg("name.changed", { name: user.username }) }}</p>
    <button class="button" :disabled="busy">{{ msg("name.change") }}</button>
  </form>
</template>

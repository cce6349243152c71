<script setup lang="ts">
import { session } from "@/accounts/session";
import { api, fileBody, reply } from "@/api/client";
import { useAttempt, useLoad } from "@/api/requests";
import type { Schemas } from "@/api/types";
import FileButton from "@/ui/FileButton.vue";
import ProblemNote from "@/ui/ProblemNote.vue";
import UserAvatar from "@/ui/UserAvatar.vue";
import { say } from "./words";

const MAX_MEGABYTES = 20;
/** With extensions, since a system that cannot show these formats does not count them as images. */
const PICTURES = "image/*,.heic,.heif,.hif,.avif";

const props = defineProps<{ user: Schemas["User"] }>();
const profile = useLoad(() =>
  reply(api.GET("/api/v1/users/{user_id}", { params: { path: { user_id: props.user.id } } })),
);
const { busy, problem, attempt } = useAttempt();

/** No file goes back to the generated avatar. */
async function change(file?: File) {
  const path = "/api/v1/me/avatar";
  const user = await reply(file ? api.PUT(path, fileBody(file, MAX_MEGABYTES)) : api.DELETE(path));
  if (session.value?.user.id === user.id) session.value = { ...session.value, user };
  await profile.refresh();
}
</script>

<template>
  <section class="card stack">
    <div class="about">
      <UserAvatar :src="user.avatar" :size="72" />
      <div>
        <h2>{{ say("avatar.title") }}</h2>
        <p class="muted small">{{ say("avatar.hint", { limit: MAX_MEGABYTES }) }}</p>
      </div>
    </div>
    <ProblemNote :problem />
    <div class="row even">
      <FileButton :accept="PICTURES" :disabled="busy" @chosen="(file) => attempt(() => change(file))">
        {{ say("avatar.upload") }}
      </FileButton>
      <button v-if="profile.data?.uploaded_avatar" class="button" :disabled="busy" @click="attempt(change)">
        {{ say("avatar.remove") }}
      </button>
    </div>
  </section>
</template>

<style scoped>
.about {
  display: flex;
  align-items: center;
  gap: 14px;
}
</style>

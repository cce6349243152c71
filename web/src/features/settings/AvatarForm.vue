<script setup lang="ts">
/** Uploads or removes the user's avatar. */
import { useQuery } from "@tanstack/vue-query";
import { useAttempt } from "@/shared/api/attempt";
import { api, fileBody, unwrap } from "@/shared/api/client";
import { invalidate } from "@/shared/api/query";
import type { Schemas } from "@/shared/api/types";
import { session } from "@/shared/session";
import FileButton from "@/shared/ui/FileButton.vue";
import ProblemNote from "@/shared/ui/ProblemNote.vue";
import UserAvatar from "@/shared/ui/UserAvatar.vue";
import { msg } from "./messages";

const MAX_MEGABYTES = 20;
/**
 * The accepted file types.
 * Extensions are listed, since a system that cannot show a format does not call it an image.
 */
const PICTURES = "image/*,.heic,.heif,.hif,.avif";

const props = defineProps<{ user: Schemas["User"] }>();
const { state: profile } = useQuery({
  queryKey: ["user", { user_id: props.user.id }],
  queryFn: () => unwrap(api.GET("/api/v1/users/{user_id}", { params: { path: { user_id: props.user.id } } })),
});
const { busy, problem, attempt } = useAttempt();

/** Upload a picture, or without a file go back to the generated avatar. */
async function change(file?: File) {
  const path = "/api/v1/me/avatar";
  const user = await unwrap(file ? api.PUT(path, fileBody(file, MAX_MEGABYTES)) : api.DELETE(path));
  if (session.value?.user.id === user.id) session.value = { ...session.value, user };
  await invalidate(["user"]);
}
</script>

<template>
  <section class="card stack">
    <div class="about">
      <UserAvatar :src="user.avatar" :size="72" />
      <div>
        <h2>{{ msg("avatar.title") }}</h2>
        <p class="muted small">{{ msg("avatar.hint", { limit: MAX_MEGABYTES }) }}</p>
      </div>
    </div>
    <ProblemNote :problem />
    <div class="row even">
      <FileButton :accept="PICTURES" :disabled="busy" @chosen="(file) => attempt(() => change(file))">
        {{ msg("avatar.upload") }}
      </FileButton>
      <button v-if="profile.data?.uploaded_avatar" class="button" :disabled="busy" @click="attempt(change)">
        {{ msg("avatar.remove") }}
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

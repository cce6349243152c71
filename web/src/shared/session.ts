/** The logged-in user. */
import { StorageSerializers, useStorage } from "@vueuse/core";
import { computed, ref, watch } from "vue";
import type { Schemas } from "@/shared/api/types";

/** The token and the user. Every tab shares them, so logging out in one logs out the others. */
export const session = useStorage<Schemas["Session"] | null>("kob.session", null, undefined, {
  serializer: StorageSerializers.object,
  flush: "sync",
});
export const user = computed(() => session.value?.user);
export const userId = computed(() => user.value?.id);

/** Whether the server ended the last login, rather than the user. */
export const expired = ref(false);
watch(userId, (id) => id && (expired.value = false), { flush: "sync" });

/** End the login that has this token. A late refusal of an old token must not end a newer login. */
export function expire(token: string) {
  if (session.value?.token !== token) return;
  expired.value = true;
  session.value = null;
}

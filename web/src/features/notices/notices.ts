/** Fetches the operator's notices, and remembers which were read. */
import { useQuery } from "@tanstack/vue-query";
import { createSharedComposable, useStorage } from "@vueuse/core";
import { computed } from "vue";
import { api, unwrap } from "@/shared/api/client";
import { SAME_FOR_ALL_USERS } from "@/shared/api/query";

/** The notices and whether any is unread, shared by the header's bell and the page. */
export const useNotices = createSharedComposable(() => {
  const { state: notices } = useQuery({
    queryKey: ["notices"],
    queryFn: () => unwrap(api.GET("/api/v1/notices")),
    // The header stays mounted when the user changes.
    ...SAME_FOR_ALL_USERS,
  });

  const lastRead = useStorage("kob.notice", 0, undefined, { writeDefaults: false });
  const newest = computed(() => notices.data?.[0]?.id ?? 0);
  return { notices, lastRead, newest, unread: computed(() => newest.value > lastRead.value) };
});

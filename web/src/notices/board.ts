import { createSharedComposable, useStorage } from "@vueuse/core";
import { computed } from "vue";
import { api, reply } from "@/api/client";
import { useLoad } from "@/api/requests";
import { refreshOn } from "@/watching/news";

/** One copy for the header's bell and the page. */
export const useNoticeBoard = createSharedComposable(() => {
  const notices = useLoad(() => reply(api.GET("/api/v1/notices")));
  refreshOn("notices", notices);
  const lastRead = useStorage("kob.notice", 0, undefined, { writeDefaults: false });
  const newest = computed(() => notices.data?.[0]?.id ?? 0);
  return { notices, lastRead, newest, unread: computed(() => newest.value > lastRead.value) };
});

import { shallowRef } from "vue";
import { api, reply } from "@/api/client";
import { refusal } from "@/api/refusal";

const MAX_MEGABYTES = 2;

export const openedFile = shallowRef<File>();

export async function replayOfFile(file: File, index: number) {
  if (file.size > MAX_MEGABYTES * 2 ** 20) throw refusal("state.tooLarge", { limit: `${MAX_MEGABYTES} MB` });
  return reply(
    api.POST("/api/v1/replays", {
      params: { query: { index } },
      body: file,
      bodySerializer: (body) => body,
      headers: { "Content-Type": "application/octet-stream" },
    }),
  );
}

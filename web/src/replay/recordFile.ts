import { shallowRef } from "vue";
import { api, fileBody, reply } from "@/api/client";

const MAX_MEGABYTES = 2;

export const openedFile = shallowRef<File>();

export async function replayOfFile(file: File, index: number) {
  return reply(api.POST("/api/v1/replays", { params: { query: { index } }, ...fileBody(file, MAX_MEGABYTES) }));
}

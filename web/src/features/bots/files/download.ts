/** Downloads a file of a bot, or a whole version. */
import { api, unwrap } from "@/shared/api/client";
import type { Schemas } from "@/shared/api/types";
import { saveFile } from "@/shared/ui/saveFile";
import { fetchContent, type BotFile } from "./contents";
import { nameOf } from "./layout";

export const downloadFile = async (file: BotFile) => saveFile(nameOf(file.path), await fetchContent(file));

export async function downloadVersion({ id, title }: Schemas["Bot"], number: number) {
  const params = { path: { bot_id: id, number } };
  const call = api.GET("/api/v1/bots/{bot_id}/versions/{number}/archive", { params, parseAs: "blob" });
  saveFile(`${title}-v${number}.zip`, await unwrap(call));
}

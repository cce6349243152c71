/** The contents of a bot's files. The server keeps them by hash, and a text is fetched when it is first needed. */
import { shallowReactive } from "vue";
import { api, unwrap } from "@/shared/api/client";
import { hasCode } from "@/shared/api/errors";
import type { Schemas } from "@/shared/api/types";
import { decodeText } from "./decodeText";

export type StoredFile = Schemas["Bot"]["files"][number];
/** A file beside the entry point: one that the server has, or text that was typed here. */
export type BotFile = StoredFile | { path: string; text: string };

/** A larger file counts as data, since a draft of it might not fit in the browser's storage. */
export const MAX_TEXT_BYTES = 2 ** 20;

/** By hash. Null stands for a content that is not text. */
const texts = shallowReactive(new Map<string, string | null>());

/** Return a file's text, null if it is data, or undefined until `loadText` has fetched it. */
export function textOf(file: BotFile): string | null | undefined {
  if ("text" in file) return file.text;
  return texts.get(file.sha256) ?? (texts.has(file.sha256) || file.size > MAX_TEXT_BYTES ? null : undefined);
}

export const sizeOf = (file: BotFile) => ("text" in file ? new Blob([file.text]).size : file.size);

export const fileAt = <Each extends BotFile>(files: readonly Each[], path: string) =>
  files.find((file) => file.path === path);

/** Whether two files hold the same, or are both absent. */
export function sameContent(one?: BotFile, other?: BotFile) {
  if (!one || !other) return one === other;
  return "text" in one || "text" in other ? textOf(one) === textOf(other) : one.sha256 === other.sha256;
}

export async function fetchContent(file: BotFile): Promise<Blob> {
  if ("text" in file) return new Blob([file.text]);
  const params = { path: { sha256: file.sha256 } };
  // The client gives no body for an empty answer.
  return (await unwrap(api.GET("/api/v1/bot-files/{sha256}", { params, parseAs: "blob" }))) ?? new Blob();
}

export async function loadText(file: BotFile) {
  if ("sha256" in file && textOf(file) === undefined)
    texts.set(file.sha256, decodeText(await (await fetchContent(file)).arrayBuffer()));
  return textOf(file) ?? null;
}

/** Fetch the saved texts of the files that were typed in, so that `sameContent` can tell whether they differ. */
export function loadSavedTexts(saved: readonly StoredFile[], edited: readonly BotFile[]) {
  const typedIn = saved.filter(({ path }) => edited.some((file) => file.path === path && "text" in file));
  return Promise.all(typedIn.map(loadText));
}

export async function storeContent(path: string, content: Blob, signal?: AbortSignal): Promise<StoredFile> {
  const headers = { "Content-Type": "application/octet-stream" };
  const call = api.POST("/api/v1/bot-files", { body: content, bodySerializer: () => content, headers, signal });
  return { ...(await unwrap(call)), path };
}

/** Upload the typed files, so that a save can name every file by its hash. */
export async function storeTyped(files: readonly BotFile[], signal: AbortSignal): Promise<StoredFile[]> {
  const stored: StoredFile[] = [];
  for (const file of files) {
    const uploaded = "text" in file ? await storeContent(file.path, new Blob([file.text]), signal) : file;
    if ("text" in file) texts.set(uploaded.sha256, file.text);
    stored.push(uploaded);
  }
  return stored;
}

/** Whether the server has a file's content, or has it again now that its text was sent from here. */
export async function isAvailable(file: BotFile): Promise<boolean> {
  if ("text" in file) return true;
  const text = textOf(file);
  if (typeof text === "string" && (await storeContent(file.path, new Blob([text]))).sha256 === file.sha256) return true;
  try {
    await fetchContent(file);
    return true;
  } catch (error) {
    if (hasCode(error, "no_such_file")) return false;
    throw error;
  }
}

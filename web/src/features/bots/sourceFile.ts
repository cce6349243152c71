/** Reads a bot's code from a file. */
import type { Schemas } from "@/shared/api/types";

export const MAX_SOURCE_KILOBYTES = 256;

/** Read the program in an uploaded file, or return why it cannot be used. */
export async function readSourceFile(
  file: File,
  languages: Pick<Schemas["Language"], "name" | "extension">[],
): Promise<Schemas["Program"] | "extension" | "tooLarge" | "notUtf8"> {
  const language = languages.find(({ extension }) => file.name.toLowerCase().endsWith(extension));
  if (!language) return "extension";
  if (file.size > MAX_SOURCE_KILOBYTES * 1024) return "tooLarge";
  const bytes = await file.arrayBuffer();
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return { language: language.name, source: text.replace(/\r\n?/g, "\n") };
  } catch {
    return "notUtf8";
  }
}

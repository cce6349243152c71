/** Reads a bot's code from a file. */
import type { Schemas } from "@/shared/api/types";
import { decodeText } from "./decodeText";

export const MAX_SOURCE_KILOBYTES = 256;

/** Read the program in an uploaded file, or return why it cannot be used. */
export async function readSourceFile(
  file: File,
  languages: Pick<Schemas["Language"], "name" | "extension">[],
): Promise<{ language: string; source: string } | "extension" | "tooLarge" | "notUtf8"> {
  const language = languages.find(({ extension }) => file.name.toLowerCase().endsWith(extension));
  if (!language) return "extension";
  if (file.size > MAX_SOURCE_KILOBYTES * 1024) return "tooLarge";
  const source = decodeText(await file.arrayBuffer());
  return source === null ? "notUtf8" : { language: language.name, source };
}

/** Turns a file's bytes into the text that the editor holds. */

export const unixLines = (text: string) => text.replace(/\r\n?/g, "\n");

/** Decode UTF-8 text, without its BOM and with Unix line ends. Return null for anything else. */
export function decodeText(bytes: ArrayBuffer): string | null {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return text.includes("\0") ? null : unixLines(text);
  } catch {
    return null;
  }
}

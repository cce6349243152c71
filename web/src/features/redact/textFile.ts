/** Reads a text file, and writes its masked copy so that the same programs open it. */
import { codePoints } from "./marks";
import { refusal } from "./messages";

export const MAX_CHARACTERS = 200_000;
const BOM = "\ufeff";

export interface TextFile {
  name: string;
  /** Without the BOM, and with the file's own line ends. */
  text: string;
  encoding: "utf-8" | "utf-16le" | "utf-16be" | "gb18030";
  bom: boolean;
  lineEnd: string;
}

function decode(bytes: Uint8Array, encoding: TextFile["encoding"]) {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Most bytes are valid GBK, "Müller" in Windows-1252 too. In Chinese text, nearly all pairs have two high bytes. */
function isChinese(bytes: Uint8Array, text: string) {
  const high = bytes.filter((byte) => byte >= 0xa1).length;
  return high >= 1.5 * codePoints(text.replace(/\p{ASCII}/gu, ""));
}

function encodingsFor([first, second, third]: Uint8Array): TextFile["encoding"][] {
  if (first === 0xff && second === 0xfe) return ["utf-16le"];
  if (first === 0xfe && second === 0xff) return ["utf-16be"];
  return first === 0xef && second === 0xbb && third === 0xbf ? ["utf-8"] : ["utf-8", "gb18030"];
}

export async function readTextFile(file: File): Promise<TextFile> {
  const details = { name: file.name, limit: MAX_CHARACTERS.toLocaleString("en") };
  // A character takes at most four bytes. That much of a larger file tells whether it is text.
  const most = 4 * (MAX_CHARACTERS + 1);
  const content = await file
    .slice(0, most)
    .arrayBuffer()
    .catch(() => Promise.reject(refusal("unreadable", details)));
  const bytes = new Uint8Array(content);
  const encodings = encodingsFor(bytes);
  const isPdf = String.fromCharCode(...bytes.slice(0, 5)) === "%PDF-";
  if (isPdf || (encodings.includes("utf-8") && bytes.includes(0))) throw refusal("binary", details);
  if (file.size > most) throw refusal("tooLong", details);
  for (const encoding of encodings) {
    const decoded = decode(bytes, encoding);
    if (decoded === undefined || decoded.includes("\0") || (encoding === "gb18030" && !isChinese(bytes, decoded)))
      continue;
    const bom = decoded.startsWith(BOM);
    const text = decoded.slice(Number(bom));
    if (!text) throw refusal("empty", details);
    if (codePoints(text) > MAX_CHARACTERS) throw refusal("tooLong", details);
    return { name: file.name, text, encoding, bom, lineEnd: /\r\n?|\n/.exec(text)?.[0] ?? "\n" };
  }
  throw refusal("encoding", details);
}

/** Encode text as the file was. Browsers cannot write GBK, so that becomes UTF-8 with the BOM that Excel needs. */
export function encodeLike(file: TextFile | undefined, text: string): Blob {
  const whole = !file || file.bom || file.encoding === "gb18030" ? BOM + text : text;
  if (!file?.encoding.startsWith("utf-16")) return new Blob([whole]);
  const units = new DataView(new ArrayBuffer(2 * whole.length));
  for (let at = 0; at < whole.length; at++) units.setUint16(2 * at, whole.charCodeAt(at), file.encoding === "utf-16le");
  return new Blob([units]);
}

/** Put a word before the extension: `class.csv` becomes `class-masked.csv`. */
export const nameWith = (name: string, word: string) => name.replace(/^(.+?)(\.[^.]*)?$/u, `$1-${word}$2`);

/** The characters that part a CSV file's cells. */
export const separatorsOf = (file?: TextFile) => (/\.csv$/i.test(file?.name ?? "") ? ',;"' : "");

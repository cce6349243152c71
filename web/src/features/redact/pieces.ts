/** Splits redacted text into masked and plain pieces. */
import type { Schemas } from "@/shared/api/types";

export interface Piece {
  text: string;
  kind?: Schemas["Span"]["kind"];
}

/** Cuts the text at its spans, which count code points where JavaScript counts UTF-16 units. */
export function pieces({ text, spans }: Pick<Schemas["Redacted"], "text" | "spans">): Piece[] {
  const characters = Array.from(text);
  const cut = (start: number, end?: number) => characters.slice(start, end).join("");
  const found: Piece[] = [];
  let done = 0;
  for (const { start, end, kind } of spans) {
    found.push({ text: cut(done, start) }, { text: cut(start, end), kind });
    done = end;
  }
  return [...found, { text: cut(done) }].filter((piece) => piece.text);
}

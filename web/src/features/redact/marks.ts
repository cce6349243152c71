/** The parts of a text that can be masked. Offsets count code points, as the API's do. */
import type { Schemas } from "@/shared/api/types";

export type Kind = Schemas["Span"]["kind"] | "manual";

export interface Stretch {
  start: number;
  end: number;
}

export interface Mark extends Stretch {
  kind: Kind;
  masked: boolean;
}

/** Marks are in order, and none overlaps another. */
export interface MarkedText {
  characters: string[];
  marks: Mark[];
}

export const codePoints = (text: string) => Array.from(text).length;

/** Cut the text at its marks, with a `*` for each masked character. The pieces alternate: plain, mark, plain. */
export function pieces({ characters, marks }: MarkedText): { text: string; mark?: Mark }[] {
  const cut = (start: number, end?: number) => characters.slice(start, end).join("");
  const marked = marks.flatMap((mark, index) => [
    { text: cut(marks[index - 1]?.end ?? 0, mark.start) },
    { text: mark.masked ? "*".repeat(mark.end - mark.start) : cut(mark.start, mark.end), mark },
  ]);
  return [...marked, { text: cut(marks.at(-1)?.end ?? 0) }];
}

export const maskedText = (text: MarkedText) =>
  pieces(text)
    .map((piece) => piece.text)
    .join("");

export function setMasked(text: MarkedText, which: (mark: Mark) => boolean, masked: boolean): MarkedText {
  return { ...text, marks: text.marks.map((mark) => (which(mark) ? { ...mark, masked } : mark)) };
}

/** Mask a selection, and the marks that it touches. Line ends, tabs and `separators` stay, so that a table survives. */
export function maskSelection(text: MarkedText, { start, end }: Stretch, separators = ""): MarkedText {
  const { characters, marks } = setMasked(text, (mark) => mark.start < end && start < mark.end, true);
  const free = characters.map((character) => !`\r\n\t${separators}`.includes(character));
  for (const mark of marks) free.fill(false, mark.start, mark.end);
  const added: Mark[] = [];
  for (let at = start; at < end; at++) {
    if (!free[at]) continue;
    const last = added.at(-1);
    if (last?.end === at) last.end++;
    else added.push({ start: at, end: at + 1, kind: "manual", masked: true });
  }
  return { characters, marks: [...marks, ...added].sort((first, second) => first.start - second.start) };
}

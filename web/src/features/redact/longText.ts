/** Masks a text of any length, in as many requests as the API's limit calls for. */
import type { Schemas } from "@/shared/api/types";
import { codePoints, type Stretch } from "./marks";

type Span = Schemas["Span"];

/** A line, with any line breaks inside its quoted cells. A longer line is taken in pieces. */
const ROW = /(?=[^])(?:(?:^|[,;\t])"(?:[^"]|""){0,2500}"|[^\r\n]){0,2000}(?:\r\n|\r|\n)?/gmu;
const LONGEST_ROW = 3000;
/** So much of a request is sent again in the next, so that no cut parts a private key, or a value from its label. */
const OVERLAP = 3500;
/** So much of the first headers is sent again, and as much of the latest. */
const HEADERS = 3000;
const [FIRST_ROWS, HEADER_ROWS] = [10, 3];

const size = ({ start, end }: Stretch) => end - start;

function rowsOf(text: string): Stretch[] {
  const rows: Stretch[] = [];
  let start = 0;
  for (const [row] of text.matchAll(ROW)) {
    for (const end = start + codePoints(row); start < end; start = Math.min(end, start + LONGEST_ROW))
      rows.push({ start, end: Math.min(end, start + LONGEST_ROW) });
  }
  return rows;
}

/** Return the leading rows that together have at most `room` characters. */
function fitting(rows: Stretch[], room: number): Stretch[] {
  const over = rows.findIndex((row) => (room -= size(row)) < 0);
  return over < 0 ? rows : rows.slice(0, over);
}

/** Return the rows that may be a table's header: the text's first, and those around the start or end of masked rows. */
function headersAmong(rows: Stretch[], found: Span[]): Stretch[] {
  let next = 0;
  const masked = rows.map(({ start, end }) => {
    while ((found[next]?.end ?? Infinity) <= start) next++;
    return (found[next]?.start ?? Infinity) < end;
  });
  // The last rows may head a table whose masks come after them.
  const nearMask = (index: number) =>
    index + HEADER_ROWS >= rows.length ||
    masked.slice(Math.max(0, index - HEADER_ROWS), index + HEADER_ROWS + 1).includes(true);
  const likely = rows.filter(
    (_, index) => index < FIRST_ROWS || (masked[index] ? !masked[index - 1] : nearMask(index)),
  );
  const first = fitting(likely, HEADERS);
  return [...first, ...fitting(likely.slice(first.length).reverse(), HEADERS).reverse()];
}

/** Sort spans, and join those that overlap. */
function merged(spans: Span[]): Span[] {
  const joined: Span[] = [];
  for (const span of spans.sort((first, second) => first.start - second.start)) {
    const last = joined.at(-1);
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
    else joined.push(span);
  }
  return joined;
}

/**
 * Return the spans of a text. `ask` is given at most `limit` characters, and the share of the text that is done.
 * A request starts with the earlier rows that may be headers, since a header says what its columns hold.
 */
export async function findSpans(text: string, limit: number, ask: (part: string, done: number) => Promise<Span[]>) {
  const [characters, rows] = [Array.from(text), rowsOf(text)];
  const join = (some: Stretch[]) => some.map(({ start, end }) => characters.slice(start, end).join("")).join("");
  let found: Span[] = [];
  for (let done = 0; done < rows.length;) {
    const first = done - fitting(rows.slice(0, done).reverse(), OVERLAP).length;
    const headers = join(headersAmong(rows.slice(0, first), found)).replace(/[^\r\n]$/u, "$&\n");
    const skipped = codePoints(headers);
    const part = fitting(rows.slice(first), limit - skipped);
    const shift = (part[0]?.start ?? 0) - skipped;
    const spans = (await ask(headers + join(part), done / rows.length)).filter(({ start }) => start >= skipped);
    found = merged([...found, ...spans.map((span) => ({ ...span, start: span.start + shift, end: span.end + shift }))]);
    done = first + part.length;
  }
  return found;
}

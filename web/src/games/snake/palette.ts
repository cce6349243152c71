/** The board's colours, taken from the theme. */

export type Palette = ReturnType<typeof readPalette>;

/** Reads the colours from an element's CSS variables, which a canvas cannot use directly. */
export function readPalette(element: Element) {
  const style = getComputedStyle(element);
  const token = (name: string) => style.getPropertyValue(`--${name}`);
  const seat = (number: number) => ({ skin: token(`seat-${number}`), trim: token(`seat-${number}-trim`) });
  return {
    floor: token("board-floor"),
    floorAlt: token("board-floor-alt"),
    wall: token("board-wall"),
    wallSide: token("board-wall-side"),
    rim: token("board-rim"),
    mark: token("board-mark"),
    ink: token("board-ink"),
    spark: token("action"),
    font: token("font"),
    spotted: seat(0),
    striped: seat(1),
  };
}

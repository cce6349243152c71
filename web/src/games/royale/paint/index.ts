import { COLUMNS, ROWS } from "../view";
export { default as EmoteFace } from "./EmoteFace.vue";

/** Progress runs from 0 to 1. */
export function prepareArt(onProgress?: (share: number) => void) {
  onProgress?.(1);
  return Promise.resolve();
}

/** Sets the canvas's own size, to the playable 44 by 34 tiles; CSS scales it. `map` chooses the look. */
export function paintMapPreview(canvas: HTMLCanvasElement, rows: string[], map?: string) {
  [canvas.width, canvas.height] = [COLUMNS * 8, ROWS * 8];
  const context = canvas.getContext("2d");
  if (!context) return;
  rows.forEach((row, y) =>
    [...row].forEach((tile, x) => {
      context.fillStyle = { ".": map ? "#cd9" : "#dc9", "*": "#393", "#": "#666", o: "#b73" }[tile] ?? "#246";
      context.fillRect(x * 8, y * 8, 8, 8);
    }),
  );
}

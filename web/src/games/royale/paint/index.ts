/** The drawing functions that the menus use: sprite preloading and map previews. */
import { promiseTimeout } from "@vueuse/core";
import { BORDER, COLUMNS, ROWS, TILE } from "../view";
import { tilePixelsFor } from "./camera";
import "./heroArt";
import "./objectArt";
import { contextOf, densityFor, Sprite } from "./sprite";
import { Terrain } from "./terrain";
import { tilesetFor } from "./tilesets";
import { Viewport, MAX_PIXEL_RATIO } from "./viewport";

export { default as EmoteFace } from "./EmoteFace.vue";

const BATCH = 16;
const PREVIEW_TILE = 10;

/** Draws every sprite for a board that fills the window. Progress runs from 0 to 1. */
export async function preloadSprites(onProgress?: (fraction: number) => void) {
  const ratio = Math.min(MAX_PIXEL_RATIO, devicePixelRatio);
  const density = densityFor(tilePixelsFor(innerWidth * ratio, innerHeight * ratio, "player"));
  for (let done = 0; done < Sprite.all.length; done += BATCH) {
    onProgress?.(done / Sprite.all.length);
    await promiseTimeout(0);
    for (const sprite of Sprite.all.slice(done, done + BATCH)) sprite.image(density);
  }
  onProgress?.(1);
}

/** Paints a map's playable 44 by 34 tiles, and sets the canvas's size; CSS scales it. `map` chooses the tileset. */
export function paintMapPreview(canvas: HTMLCanvasElement, rows: string[], map?: string) {
  canvas.width = (COLUMNS - 2 * BORDER) * PREVIEW_TILE;
  canvas.height = (ROWS - 2 * BORDER) * PREVIEW_TILE;
  const viewport = new Viewport(contextOf(canvas));
  const terrain = new Terrain(rows, tilesetFor(map));
  viewport.lookAt((COLUMNS * TILE) / 2, (ROWS * TILE) / 2, PREVIEW_TILE);
  terrain.paintFloor(viewport);
  for (let row = BORDER; row < ROWS - BORDER; row++) terrain.paintRow(viewport, row);
}

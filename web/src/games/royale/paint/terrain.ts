/** Tracks and paints the map's floor, walls, bushes and crates. */
import { oval, type Pen } from "../../pen";
import { BORDER, BUSH, COLUMNS, CRATE, CRATE_HP, FLOOR, OUTSIDE, ROWS, TILE, WALL } from "../view";
import { seededRandom } from "./random";
import { GRID, penOn } from "./sprite";
import { CRATES, EAST, NORTH, SOUTH, WEST, type Tileset } from "./tilesets";
import type { Viewport } from "./viewport";

/** The floor's highest resolution, in pixels a tile. It has little detail, and more would cost a phone much memory. */
const MAX_FLOOR_DENSITY = 45;
const OCCUPIED_BUSH_ALPHA = 0.4;
export const middleX = (tile: number) => ((tile % COLUMNS) + 0.5) * TILE;
export const middleY = (tile: number) => (Math.floor(tile / COLUMNS) + 0.5) * TILE;

/** The map's current tiles. The floor is one cached image, repainted where a wall or crate goes or comes back. */
export class Terrain {
  readonly original: string;
  tiles: string[];
  /** A counter that rises with each change to the tiles. */
  version = 0;
  private cleared = 0;
  private floor?: { pen: Pen; tilePixels: number };

  constructor(
    rows: string[],
    readonly tileset: Tileset,
  ) {
    this.original = rows.join("");
    this.tiles = [...this.original];
  }

  /**
   * Applies the list of cleared tiles, and returns those that changed.
   * The list only ever grows in a match, so its length says if any did.
   */
  clear(cleared: number[]) {
    if (cleared.length === this.cleared) return [];
    const before = this.tiles;
    this.cleared = cleared.length;
    this.version++;
    this.tiles = [...this.original];
    for (const tile of cleared) this.tiles[tile] = FLOOR;
    const changed = [...before.keys()].filter((tile) => before[tile] !== this.tiles[tile]);
    if (this.floor)
      for (const tile of changed) this.paintFloorArea(this.floor.pen, tile % COLUMNS, Math.floor(tile / COLUMNS), 2, 2);
    return changed;
  }

  paintFloor(viewport: Viewport) {
    const tilePixels = Math.min(MAX_FLOOR_DENSITY, Math.round(viewport.scale * TILE));
    if (this.floor?.tilePixels !== tilePixels) {
      const canvas = this.floor?.pen.context.canvas ?? document.createElement("canvas");
      this.floor = { pen: penOn(canvas, [0, 0, COLUMNS * GRID, ROWS * GRID], tilePixels / GRID), tilePixels };
      this.paintFloorArea(this.floor.pen, 0, 0, COLUMNS, ROWS);
    }
    const { context, left, top, right, bottom } = viewport;
    if (left < 0 || top < 0 || right > COLUMNS * TILE || bottom > ROWS * TILE) {
      context.fillStyle = this.tileset.water;
      context.fillRect(left, top, right - left, bottom - top);
    }
    context.drawImage(this.floor.pen.context.canvas, 0, 0, COLUMNS * TILE, ROWS * TILE);
  }

  /** Paints one row's walls, crates and bushes. The bush at `occupiedBush` and its four neighbours are translucent. */
  paintRow(viewport: Viewport, row: number, cracked?: ReadonlyMap<number, number>, occupiedBush = -1) {
    const last = Math.min(COLUMNS - BORDER - 1, Math.floor(viewport.right / TILE) + 1);
    for (let column = Math.max(BORDER, Math.floor(viewport.left / TILE) - 1); column <= last; column++) {
      const tile = row * COLUMNS + column;
      const kind = this.tiles[tile];
      if (kind === FLOOR) continue;
      const variant = Number(seededRandom(tile) < 0.3);
      if (kind === WALL)
        viewport.drawSprite(this.tileset.walls[this.joins(tile) + 16 * variant], column * TILE, row * TILE);
      else if (kind === CRATE) {
        const damage = 1 - (cracked?.get(tile) ?? CRATE_HP) / CRATE_HP;
        viewport.drawSprite(CRATES[Math.ceil(damage * 2)], column * TILE, row * TILE);
      } else if (kind === BUSH) {
        const away = Math.abs(tile - occupiedBush);
        const thin = away <= 1 || away === COLUMNS;
        if (thin) viewport.context.globalAlpha = OCCUPIED_BUSH_ALPHA;
        viewport.drawSprite(this.tileset.bushes[variant], middleX(tile), middleY(tile));
        if (thin) viewport.context.globalAlpha = 1;
      }
    }
  }

  private joins(tile: number) {
    const { tiles } = this;
    return (
      (tiles[tile - COLUMNS] === WALL ? NORTH : 0) +
      (tiles[tile + 1] === WALL ? EAST : 0) +
      (tiles[tile + COLUMNS] === WALL ? SOUTH : 0) +
      (tiles[tile - 1] === WALL ? WEST : 0)
    );
  }

  private paintFloorArea(pen: Pen, left: number, top: number, columns: number, rows: number) {
    for (let row = top; row < top + rows; row++)
      for (let column = left; column < left + columns; column++)
        pen.at(column * GRID, row * GRID, 0, () =>
          this.paintFloorTile(pen, row * COLUMNS + column, (row + column) % 2),
        );
  }

  /** Paints one floor tile. It stays within its own square, so that it can be repainted alone. */
  private paintFloorTile(pen: Pen, tile: number, shade: number) {
    const { tileset, tiles } = this;
    const { context } = pen;
    const fill = (colour: string, x: number, y: number, width: number, height: number) => {
      context.fillStyle = colour;
      context.fillRect(x, y, width, height);
    };
    const isLand = (other: number) => (tiles[other] ?? OUTSIDE) !== OUTSIDE;
    const stands = (other: number) => tiles[other] === WALL || tiles[other] === CRATE;
    const random = seededRandom(tile * 3);
    if (!isLand(tile)) {
      fill(tileset.water, 0, 0, GRID, GRID);
      if (isLand(tile - COLUMNS)) {
        fill(tileset.bank, 0, 0, GRID, 34);
        fill("#00000030", 0, 0, GRID, 8);
        fill(tileset.ripple, 0, 34, GRID, 6);
      } else if (isLand(tile + COLUMNS)) fill(tileset.bank, 0, GRID - 7, GRID, 7);
      else if (isLand(tile + 1)) fill(tileset.bank, GRID - 7, 0, 7, GRID);
      else if (isLand(tile - 1)) fill(tileset.bank, 0, 0, 7, GRID);
      else if (random < 0.2) pen.line("M10 30q10 9 20 0 10 9 20 0", tileset.ripple, 3);
      return;
    }
    fill(tileset.floor[shade ? 1 : 0], 0, 0, GRID, GRID);
    if (tiles[tile] === BUSH) fill(`${tileset.leaves}70`, 0, 0, GRID, GRID);
    else if (tiles[tile] !== this.original[tile]) {
      pen.fill(oval(30, 30, 26, 22), "#2b1d2a14");
      for (const bit of [0, 1, 2, 3])
        pen.fill(oval(12 + 36 * seededRandom(tile + bit * 99), 12 + 11 * bit, 4.5, 3), `${tileset.wallSide}80`);
    } else if (random < 0.24) {
      const decorations = tileset.decorations[Math.floor(seededRandom(tile * 5) * tileset.decorations.length)];
      pen.at(15 + 30 * seededRandom(tile * 7), 15 + 30 * seededRandom(tile * 11), 0, () => decorations?.(pen));
    }
    const [above, beside] = [stands(tile - COLUMNS), stands(tile - 1)];
    const shadow = "#23154033";
    if (above) fill(shadow, 12, 0, GRID - 12, 13);
    if (beside) fill(shadow, 0, 13, 12, GRID - 13);
    if (beside || stands(tile - COLUMNS - 1)) fill(shadow, 0, 0, 12, 13);
  }
}

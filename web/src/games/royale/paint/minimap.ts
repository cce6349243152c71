/** Draws the minimap. */
import { INK } from "../../pen";
import { BORDER, BUSH, COLUMNS, CRATE, ROWS, TILE, WALL, type RoyaleView } from "../view";
import { ENEMY, GOLD, OWN, POISON, WHITE } from "./palette";
import { fillRings } from "./poison";
import { penOn, type Box } from "./sprite";
import type { Terrain } from "./terrain";
import type { Viewport } from "./viewport";

const GROUND: Box = [BORDER * TILE, BORDER * TILE, (COLUMNS - 2 * BORDER) * TILE, (ROWS - 2 * BORDER) * TILE];
const PIXELS_PER_UNIT = 5 / TILE;

export function createMinimap(canvas: HTMLCanvasElement, terrain: Terrain) {
  const { context } = penOn(canvas, GROUND, PIXELS_PER_UNIT);
  const background = penOn(document.createElement("canvas"), GROUND, PIXELS_PER_UNIT).context;
  const { tileset } = terrain;
  const colours: Record<string, string> = { [WALL]: tileset.wallSide, [BUSH]: tileset.leaves, [CRATE]: "#e8952e" };
  let version = -1;

  function mark(colour: string, rim: string) {
    context.fillStyle = colour;
    context.strokeStyle = rim;
    context.fill();
    context.stroke();
  }

  return (view: RoyaleView, viewport: Viewport, viewerSeat?: number) => {
    if (version !== terrain.version)
      terrain.tiles.forEach((kind, tile) => {
        background.fillStyle = colours[kind] ?? tileset.floor[0];
        background.fillRect((tile % COLUMNS) * TILE, Math.floor(tile / COLUMNS) * TILE, TILE, TILE);
      });
    version = terrain.version;
    context.drawImage(background.canvas, ...GROUND);
    context.fillStyle = `${POISON}b0`;
    fillRings(context, 0, Math.min(view.poison, ROWS / 2) * TILE);
    context.fillStyle = GOLD;
    for (const [x, y] of view.cubes) context.fillRect(x - 180, y - 180, 360, 360);
    context.lineWidth = 130;
    context.strokeStyle = WHITE;
    context.strokeRect(viewport.left, viewport.top, viewport.right - viewport.left, viewport.bottom - viewport.top);
    for (const [seat, x, y] of view.heroes) {
      context.beginPath();
      if (seat === viewerSeat) {
        context.arc(x, y, 520, 0, 2 * Math.PI);
        mark(OWN, INK);
      } else {
        for (const [dx, dy] of [
          [0, -1],
          [1, 0],
          [0, 1],
          [-1, 0],
        ] as const)
          context.lineTo(x + dx * 520, y + dy * 520);
        context.closePath();
        mark(ENEMY, INK);
      }
    }
  };
}

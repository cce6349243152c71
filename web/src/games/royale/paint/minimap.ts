/** Draws the minimap. */
import { INK } from "../../pen";
import { BORDER, BUSH, COLUMNS, CRATE, ROWS, TILE, WALL, type RoyaleView } from "../view";
import { penOn, type Box, type Easel } from "./easel";
import { ENEMY, GOLD, OWN, POISON, WHITE } from "./palette";
import { fillRings } from "./poison";
import type { Terrain } from "./terrain";

const GROUND: Box = [BORDER * TILE, BORDER * TILE, (COLUMNS - 2 * BORDER) * TILE, (ROWS - 2 * BORDER) * TILE];
const PIXELS_A_UNIT = 5 / TILE;

export function createMinimap(canvas: HTMLCanvasElement, terrain: Terrain) {
  const { context } = penOn(canvas, GROUND, PIXELS_A_UNIT);
  const plan = penOn(document.createElement("canvas"), GROUND, PIXELS_A_UNIT).context;
  const { look } = terrain;
  const colours: Record<string, string> = { [WALL]: look.wallSide, [BUSH]: look.leaves, [CRATE]: "#e8952e" };
  let edition = -1;

  function mark(colour: string, rim: string) {
    context.fillStyle = colour;
    context.strokeStyle = rim;
    context.fill();
    context.stroke();
  }

  return (view: RoyaleView, sight: Easel, friend?: number) => {
    if (edition !== terrain.edition)
      terrain.tiles.forEach((kind, tile) => {
        plan.fillStyle = colours[kind] ?? look.floor[0];
        plan.fillRect((tile % COLUMNS) * TILE, Math.floor(tile / COLUMNS) * TILE, TILE, TILE);
      });
    edition = terrain.edition;
    context.drawImage(plan.canvas, ...GROUND);
    context.fillStyle = `${POISON}b0`;
    fillRings(context, 0, Math.min(view.poison, ROWS / 2) * TILE);
    context.fillStyle = GOLD;
    for (const [x, y] of view.cubes) context.fillRect(x - 180, y - 180, 360, 360);
    context.lineWidth = 130;
    context.strokeStyle = WHITE;
    context.strokeRect(sight.left, sight.top, sight.right - sight.left, sight.bottom - sight.top);
    for (const [seat, x, y] of view.heroes) {
      context.beginPath();
      if (seat === friend) {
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

/** Paints the floor and the walls. */
import type { Palette } from "./palette";

/** Paints the board's cells. One canvas unit is one cell. */
export function paintGround(pen: CanvasRenderingContext2D, walls: number[][], palette: Palette) {
  function block(colour: string, x: number, y: number, width: number, height: number, radius: number) {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.roundRect(x, y, width, height, radius);
    pen.fill();
  }

  walls.forEach((cells, y) =>
    cells.forEach((wall, x) => {
      if (wall && (x === 0 || y === 0 || x === cells.length - 1 || y === walls.length - 1)) {
        block(palette.rim, x + 0.07, y + 0.07, 0.86, 0.86, 0.18);
        return;
      }
      block((x + y) % 2 ? palette.floor : palette.floorAlt, x, y, 1, 1, 0);
      if (wall) {
        block(palette.wallSide, x + 0.05, y + 0.05, 0.9, 0.9, 0.18);
        block(palette.wall, x + 0.05, y + 0.05, 0.9, 0.76, 0.18);
      }
    }),
  );
}

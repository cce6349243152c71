/** Automatic aiming, for a tap or a key press. */
import { angleOf, COLUMNS, CRATE, TILE, type RoyaleScene, type RoyaleView } from "../view";
import type { Point } from "./walk";

/** Returns the angle for an unaimed shot: at an enemy in reach, a crate in reach, or else the nearest of all. */
export function autoAim(scene: RoyaleScene, view: RoyaleView, seat: number, [x, y]: Point, reach: number) {
  const toward = (toX: number, toY: number): Point => [toX - x, toY - y];
  const nearest = (offsets: Point[]) => offsets.sort((one, other) => Math.hypot(...one) - Math.hypot(...other))[0];

  const enemy = nearest(
    [...view.heroes, ...view.pets].flatMap((row) => (row[0] === seat ? [] : [toward(row[1], row[2])])),
  );
  const crate = nearest(
    Array.from(scene.tiles.join("")).flatMap((kind, tile) =>
      kind === CRATE && !view.cleared.includes(tile)
        ? [toward(((tile % COLUMNS) + 0.5) * TILE, (Math.floor(tile / COLUMNS) + 0.5) * TILE)]
        : [],
    ),
  );
  const offsets = [enemy, crate].filter((offset) => !!offset);
  const offset = offsets.find((each) => Math.hypot(...each) <= reach + TILE / 2) ?? nearest(offsets);
  return offset && angleOf(...offset);
}

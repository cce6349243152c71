/** Chooses where to draw each figure. The rules let allies share a spot, where they would hide each other. */
import type { FormationScene, FormationView } from "./view";

/** The least distance between fighting figures, which is about the length of a serpent. */
export const MIN_DISTANCE = 115;
/** How much of its offset a figure keeps from one view to the next, so that a crowd keeps its order. */
const OFFSET_KEPT = 0.85;
const MAX_ROUNDS = 60;
const TOLERANCE = 0.5;
const GOLDEN_ANGLE = 2.4;

/** A figure's top-left corner, and how far that is from its unit's. */
export interface Spot {
  x: number;
  y: number;
  offsetX: number;
  offsetY: number;
}

/** Returns each unit's spot by id, given the spots of the view before. A corpse stays where its figure fell. */
export function spaceOut(scene: FormationScene, view: FormationView, before: Map<number, Spot>) {
  const figures = view.units.flatMap((unit, id) => {
    if (!unit) return [];
    const [unitX, unitY, foe, deadFor] = unit;
    // A unit has no foe until it first acts, so a formation is drawn as it is.
    const fighting = foe !== null && deadFor === null;
    const { offsetX = 0, offsetY = 0 } = (foe !== null && before.get(id)) || {};
    const kept = fighting ? OFFSET_KEPT : 1;
    return { id, fighting, unitX, unitY, x: unitX + offsetX * kept, y: unitY + offsetY * kept };
  });
  const fighters = figures.filter(({ fighting }) => fighting);
  for (let round = 0, crowded = true; crowded && round < MAX_ROUNDS; round++) {
    crowded = pushApart(fighters);
    for (const figure of fighters) {
      figure.x = Math.max(0, Math.min(scene.width - scene.figure, figure.x));
      figure.y = Math.max(0, Math.min(scene.height - scene.figure, figure.y));
    }
  }
  return new Map<number, Spot>(
    figures.map(({ id, x, y, unitX, unitY }) => [id, { x, y, offsetX: x - unitX, offsetY: y - unitY }]),
  );
}

/** Moves each pair that is too close to the least distance. Returns whether there was such a pair. */
function pushApart(figures: { id: number; x: number; y: number }[]) {
  let crowded = false;
  for (const [index, one] of figures.entries()) {
    for (const other of figures.slice(index + 1)) {
      const overlap = MIN_DISTANCE - Math.hypot(other.x - one.x, other.y - one.y);
      if (overlap < TOLERANCE) continue;
      // A nudge that differs for each figure parts two on one spot, and keeps a crowd from forming a line.
      const nudge = other.id * GOLDEN_ANGLE;
      const angle = Math.atan2(other.y - one.y + Math.sin(nudge), other.x - one.x + Math.cos(nudge));
      const [dx, dy] = [(Math.cos(angle) * overlap) / 2, (Math.sin(angle) * overlap) / 2];
      [one.x, one.y, other.x, other.y] = [one.x - dx, one.y - dy, other.x + dx, other.y + dy];
      crowded = true;
    }
  }
  return crowded;
}

/** Looks up the drawing and the colour for a kind of unit. */
import type { Pen } from "../../pen";
import type { Kind } from "../view";
import { paintScorpion, paintSerpent, SCORPION, SERPENT } from "./creatures";
import type { Pose } from "./pose";
import { paintWarrior, WARRIORS } from "./warriors";

export function paintFigure(pen: Pen, kind: Kind, pose: Pose) {
  if (kind === "serpent") paintSerpent(pen, pose);
  else if (kind === "scorpion") paintScorpion(pen, pose);
  else paintWarrior(pen, kind, pose);
}

/** The colour that stands for a kind where there is no room to draw it. */
export function colourOf(kind: Kind) {
  if (kind === "serpent") return SERPENT.skin;
  return kind === "scorpion" ? SCORPION.light : WARRIORS[kind].skin;
}

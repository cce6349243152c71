/** Paints a gate: a string of lanterns above a tower. Both fill their collision box exactly. */
import { addColourStops, fillBox, fillGlow, fillOval, fillShape, type Context } from "./canvas";
import { LANTERN, type Palette } from "./palette";
import { GATE_WIDTH } from "./physics";

const LANTERN_HEIGHT = 54;
const STOREY = 42;
const MIDDLE = GATE_WIDTH / 2;

/** Paints a string of lanterns that hangs down to y = `foot`. */
export function paintLanterns(context: Context, palette: Palette, foot: number) {
  const tops = Array.from({ length: Math.ceil(foot / LANTERN_HEIGHT) }, (_, n) => foot - (n + 1) * LANTERN_HEIGHT);
  for (const top of tops) fillGlow(context, palette.glow, MIDDLE, top + 28, 70);
  for (const top of tops) {
    const light = context.createRadialGradient(MIDDLE, top + 30, 2, MIDDLE, top + 28, 40);
    fillBox(context, LANTERN.frame, MIDDLE - 2, top - 1, 4, 6);
    fillBox(
      context,
      addColourStops(light, [LANTERN.flame, LANTERN.paper, LANTERN.edge]),
      0,
      top + 6,
      GATE_WIDTH,
      45,
      15,
    );
    context.strokeStyle = `${LANTERN.frame}38`;
    for (const reach of [9, 23]) {
      context.beginPath();
      context.ellipse(MIDDLE, top + 28.5, reach, 23, 0, 0, 2 * Math.PI);
      context.stroke();
    }
    for (const y of [top + 3, top + 48]) {
      fillBox(context, LANTERN.frame, 8, y, GATE_WIDTH - 16, 6, 2);
      fillBox(context, LANTERN.brass, 10, y + 2, GATE_WIDTH - 20, 2, 1);
    }
  }
}

/** Paints a tower from y = 0 downward. */
export function paintTower(context: Context, palette: Palette, height: number) {
  const wall = addColourStops(context.createLinearGradient(5, 0, 61, 0), [
    palette.wallShade,
    palette.wall,
    palette.wall,
  ]);
  for (let top = 0; top < height; top += STOREY) {
    fillBox(context, wall, 5, top + 4, GATE_WIDTH - 10, STOREY);
    for (const x of [5, GATE_WIDTH - 10]) fillBox(context, LANTERN.edge, x, top + 4, 5, STOREY);
    fillBox(context, `${LANTERN.frame}40`, 5, top + 12, GATE_WIDTH - 10, 5);
    for (const x of [23, 43]) {
      fillGlow(context, palette.glow, x, top + 29, 15);
      fillShape(context, palette.window, `M${x - 5} ${top + 37}v-10a5 5 0 0 1 10 0v10z`);
    }
    fillShape(context, palette.roof, `M0 ${top + 4}q8 2 10 -4h46q2 6 10 4q-1 9 -8 9h-50q-7 0 -8 -9z`);
    for (let x = 13; x < 56; x += 8) fillBox(context, "#ffffff30", x - 0.6, top + 3, 1.2, 9);
    fillBox(context, LANTERN.brass, 8, top, GATE_WIDTH - 16, 2.5, 1);
    for (const x of [2.2, GATE_WIDTH - 2.2]) fillOval(context, LANTERN.brass, x, top + 4, 2.2);
  }
}

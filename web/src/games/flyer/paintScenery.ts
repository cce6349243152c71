/** Paints the layers behind and below the gates. All but the sky repeat sideways, every field width. */
import { addColourStops, transparent, fillBox, fillGlow, fillOval, seededRandom, type Context } from "./canvas";
import type { Palette } from "./palette";
import { FIELD_SIZE, GROUND_Y } from "./physics";

const WRAPS = [-FIELD_SIZE, 0, FIELD_SIZE];

export function paintSky(context: Context, palette: Palette) {
  fillBox(
    context,
    addColourStops(context.createLinearGradient(0, 0, 0, GROUND_Y - 40), palette.sky),
    0,
    0,
    FIELD_SIZE,
    FIELD_SIZE,
  );
  for (let star = 0; star < palette.stars; star++) {
    context.globalAlpha = 0.3 + 0.7 * seededRandom(star + 300);
    fillOval(
      context,
      palette.sunOrMoon,
      seededRandom(star) * FIELD_SIZE,
      seededRandom(star + 100) * 260,
      0.4 + seededRandom(star + 200) * 0.9,
    );
  }
  context.globalAlpha = 0.5;
  fillGlow(context, palette.halo, 350, 160, 150);
  context.globalAlpha = 1;
  fillOval(context, palette.sunOrMoon, 350, 160, 38);
}

export function paintClouds(context: Context, palette: Palette) {
  context.fillStyle = palette.cloud;
  for (const [x, y, width] of [
    [30, 92, 120],
    [215, 48, 84],
    [330, 176, 140],
  ] as const) {
    context.beginPath();
    context.roundRect(x, y, width, 13, 7);
    context.roundRect(x + width * 0.2, y - 11, width * 0.5, 14, 7);
    context.roundRect(x + width * 0.5, y + 11, width * 0.68, 10, 5);
    context.fill();
  }
}

/** Paints one range of steep hills in mist. Depth 0 is the farthest. */
export function paintRidge(context: Context, palette: Palette, depth: number) {
  const peaks = 7 + depth;
  const tallest = 215 - depth * 62;
  context.fillStyle = palette.ridges[depth] ?? "";
  for (let peak = 0; peak < peaks; peak++) {
    const seed = peak * 3 + depth * 50;
    const top = GROUND_Y - tallest * (0.45 + 0.55 * seededRandom(seed));
    const half = 44 + 26 * seededRandom(seed + 1);
    for (const wrap of WRAPS) {
      const x = wrap + ((peak + 0.6 * seededRandom(seed + 2)) * FIELD_SIZE) / peaks;
      context.beginPath();
      context.moveTo(x - half * 1.3, GROUND_Y);
      context.bezierCurveTo(x - half * 0.45, GROUND_Y - 25, x - half * 0.6, top, x, top);
      context.bezierCurveTo(x + half * 0.5, top, x + half * 0.5, GROUND_Y - 25, x + half * 1.3, GROUND_Y);
      context.fill();
    }
  }
  const top = GROUND_Y - tallest * 0.7;
  const mist = addColourStops(context.createLinearGradient(0, top, 0, GROUND_Y), [
    transparent(palette.mist),
    palette.mist,
  ]);
  context.globalCompositeOperation = "source-atop";
  context.globalAlpha = 0.8 - depth * 0.27;
  fillBox(context, mist, 0, top, FIELD_SIZE, GROUND_Y - top);
}

/** Paints the ground: a causeway of arches, and the lake in front of it. */
export function paintGround(context: Context, palette: Palette) {
  const shore = GROUND_Y + 34;
  const water = addColourStops(context.createLinearGradient(0, GROUND_Y + 10, 0, FIELD_SIZE), palette.water);
  fillBox(context, water, 0, GROUND_Y, FIELD_SIZE, FIELD_SIZE - GROUND_Y);
  const bridge = new Path2D(`M0 0H${FIELD_SIZE}V-34H0z`);
  for (let x = 25; x < FIELD_SIZE; x += 50) bridge.addPath(new Path2D(`M${x - 18} 0a18 20 0 0 1 36 0z`));
  fillBox(context, palette.ridges[2] ?? "", 0, GROUND_Y, FIELD_SIZE, 27);
  context.save();
  context.translate(0, shore);
  context.fillStyle = palette.stoneShade;
  context.fill(bridge, "evenodd");
  context.scale(1, -0.8);
  context.globalAlpha = 0.4;
  context.fillStyle = addColourStops(context.createLinearGradient(0, 0, 0, -30), [
    palette.stone,
    transparent(palette.stone),
  ]);
  context.fill(bridge, "evenodd");
  context.restore();
  fillBox(context, palette.ripple, 0, shore - 0.5, FIELD_SIZE, 1.2);
  for (let x = 0; x < FIELD_SIZE; x += 25) fillBox(context, palette.stone, x + 0.5, GROUND_Y, 24, 9, 1.5);
  for (let x = 0; x <= FIELD_SIZE; x += 50) fillBox(context, palette.stone, x - 3, GROUND_Y + 12, 6, 21, 2);
  for (let ripple = 0; ripple < 26; ripple++) {
    const [x, y] = [((ripple + seededRandom(ripple)) * FIELD_SIZE) / 26, shore + 3 + seededRandom(ripple + 40) * 40];
    for (const wrap of WRAPS)
      fillBox(context, palette.ripple, x + wrap, y, 10 + seededRandom(ripple + 80) * 26, 1.6, 1);
  }
}

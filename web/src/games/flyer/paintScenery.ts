/** Paints the layers behind and below the gates. All but the sky repeat sideways, every field width. */
import { blend, clear, fillBox, fillGlow, fillOval, scatter, type Brush } from "./brush";
import type { Palette } from "./palette";
import { FIELD, GROUND_Y } from "./physics";

const WRAPS = [-FIELD, 0, FIELD];

export function paintSky(brush: Brush, palette: Palette) {
  fillBox(brush, blend(brush.createLinearGradient(0, 0, 0, GROUND_Y - 40), palette.sky), 0, 0, FIELD, FIELD);
  for (let star = 0; star < palette.stars; star++) {
    brush.globalAlpha = 0.3 + 0.7 * scatter(star + 300);
    fillOval(brush, palette.orb, scatter(star) * FIELD, scatter(star + 100) * 260, 0.4 + scatter(star + 200) * 0.9);
  }
  brush.globalAlpha = 0.5;
  fillGlow(brush, palette.halo, 350, 160, 150);
  brush.globalAlpha = 1;
  fillOval(brush, palette.orb, 350, 160, 38);
}

export function paintClouds(brush: Brush, palette: Palette) {
  brush.fillStyle = palette.cloud;
  for (const [x, y, width] of [
    [30, 92, 120],
    [215, 48, 84],
    [330, 176, 140],
  ] as const) {
    brush.beginPath();
    brush.roundRect(x, y, width, 13, 7);
    brush.roundRect(x + width * 0.2, y - 11, width * 0.5, 14, 7);
    brush.roundRect(x + width * 0.5, y + 11, width * 0.68, 10, 5);
    brush.fill();
  }
}

/** Paints one range of steep hills in mist. Depth 0 is the farthest. */
export function paintRidge(brush: Brush, palette: Palette, depth: number) {
  const peaks = 7 + depth;
  const tallest = 215 - depth * 62;
  brush.fillStyle = palette.ridges[depth] ?? "";
  for (let peak = 0; peak < peaks; peak++) {
    const luck = peak * 3 + depth * 50;
    const top = GROUND_Y - tallest * (0.45 + 0.55 * scatter(luck));
    const half = 44 + 26 * scatter(luck + 1);
    for (const wrap of WRAPS) {
      const x = wrap + ((peak + 0.6 * scatter(luck + 2)) * FIELD) / peaks;
      brush.beginPath();
      brush.moveTo(x - half * 1.3, GROUND_Y);
      brush.bezierCurveTo(x - half * 0.45, GROUND_Y - 25, x - half * 0.6, top, x, top);
      brush.bezierCurveTo(x + half * 0.5, top, x + half * 0.5, GROUND_Y - 25, x + half * 1.3, GROUND_Y);
      brush.fill();
    }
  }
  const top = GROUND_Y - tallest * 0.7;
  const mist = blend(brush.createLinearGradient(0, top, 0, GROUND_Y), [clear(palette.mist), palette.mist]);
  brush.globalCompositeOperation = "source-atop";
  brush.globalAlpha = 0.8 - depth * 0.27;
  fillBox(brush, mist, 0, top, FIELD, GROUND_Y - top);
}

/** Paints the ground: a causeway of arches, and the lake in front of it. */
export function paintGround(brush: Brush, palette: Palette) {
  const shore = GROUND_Y + 34;
  const water = blend(brush.createLinearGradient(0, GROUND_Y + 10, 0, FIELD), palette.water);
  fillBox(brush, water, 0, GROUND_Y, FIELD, FIELD - GROUND_Y);
  const bridge = new Path2D(`M0 0H${FIELD}V-34H0z`);
  for (let x = 25; x < FIELD; x += 50) bridge.addPath(new Path2D(`M${x - 18} 0a18 20 0 0 1 36 0z`));
  fillBox(brush, palette.ridges[2] ?? "", 0, GROUND_Y, FIELD, 27);
  brush.save();
  brush.translate(0, shore);
  brush.fillStyle = palette.stoneShade;
  brush.fill(bridge, "evenodd");
  brush.scale(1, -0.8);
  brush.globalAlpha = 0.4;
  brush.fillStyle = blend(brush.createLinearGradient(0, 0, 0, -30), [palette.stone, clear(palette.stone)]);
  brush.fill(bridge, "evenodd");
  brush.restore();
  fillBox(brush, palette.ripple, 0, shore - 0.5, FIELD, 1.2);
  for (let x = 0; x < FIELD; x += 25) fillBox(brush, palette.stone, x + 0.5, GROUND_Y, 24, 9, 1.5);
  for (let x = 0; x <= FIELD; x += 50) fillBox(brush, palette.stone, x - 3, GROUND_Y + 12, 6, 21, 2);
  for (let ripple = 0; ripple < 26; ripple++) {
    const [x, y] = [((ripple + scatter(ripple)) * FIELD) / 26, shore + 3 + scatter(ripple + 40) * 40];
    for (const wrap of WRAPS) fillBox(brush, palette.ripple, x + wrap, y, 10 + scatter(ripple + 80) * 26, 1.6, 1);
  }
}

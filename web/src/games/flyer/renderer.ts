/** Draws the flyer's frames on a canvas. */
import type { Brush } from "./brush";
import { paintBird, paintFeathers, paintSparks } from "./paintBird";
import { paintLanterns, paintTower } from "./paintGate";
import { paintClouds, paintGround, paintRidge, paintSky } from "./paintScenery";
import type { Palette } from "./palette";
import { BIRD_SIZE, BIRD_X, FIELD, FLAP, GAP, GATE_WIDTH, gateAhead, gateX, GROUND_Y, SPEED } from "./physics";
import type { Picture, Pose } from "./picture";

const GATE_HEIGHT = 216;
const GLOW_MARGIN = 44;
const SPARK_PIXELS = 50;
const RADIUS = BIRD_SIZE / 2;

/**
 * Sizes the canvas and returns a function that draws a frame on it.
 * Static parts are painted once, so a frame is a few copies and a bird. `calm` leaves out decorative effects.
 */
export function createRenderer(canvas: HTMLCanvasElement, palette: Palette, pixels: number, calm: boolean) {
  const size = (canvas.width = canvas.height = Math.max(1, Math.round(pixels)));
  const scale = size / FIELD;
  const brush = canvas.getContext("2d", { alpha: false }) as Brush;
  const snap = (length: number) => Math.round(length * scale);

  /** Caches a box of what `paint` paints, and returns a function that copies it at an offset in pixels. */
  function sprite(left: number, top: number, width: number, height: number, paint: (brush: Brush) => void) {
    const sheet = document.createElement("canvas");
    [sheet.width, sheet.height] = [snap(width) || 1, snap(top + height) - snap(top) || 1];
    const own = sheet.getContext("2d") as Brush;
    own.setTransform(scale, 0, 0, scale, -snap(left), -snap(top));
    paint(own);
    return (x = 0, y = 0) => brush.drawImage(sheet, x + snap(left), y + snap(top));
  }

  function band(top: number, bottom: number, pace: number, paint: (brush: Brush) => void) {
    const copy = sprite(0, top, FIELD, bottom - top, paint);
    return (tick: number) => {
      const shift = calm && pace < 1 ? 0 : snap(tick * SPEED * pace) % size;
      copy(-shift);
      copy(size - shift);
    };
  }

  const sky = sprite(0, 0, FIELD, GROUND_Y, (own) => paintSky(own, palette));
  const distance = [
    band(30, 200, 0.05, (own) => paintClouds(own, palette)),
    ...[0, 1, 2].map((n) => band(200 + n * 60, GROUND_Y, 0.1 * 2 ** n, (own) => paintRidge(own, palette, n))),
  ];
  const ground = band(GROUND_Y, FIELD, 1, (own) => paintGround(own, palette));
  const gatePart = (paint: typeof paintTower) =>
    sprite(-GLOW_MARGIN, 0, GATE_WIDTH + 2 * GLOW_MARGIN, GATE_HEIGHT + GLOW_MARGIN, (own) =>
      paint(own, palette, GATE_HEIGHT),
    );
  const [lanterns, tower] = [gatePart(paintLanterns), gatePart(paintTower)];

  function around(x: number, y: number, paint: () => void) {
    brush.save();
    brush.setTransform(scale, 0, 0, scale, x * scale, y * scale);
    paint();
    brush.restore();
  }

  // A translucent bird is painted whole first, or its parts would show through each other.
  const veil = document.createElement("canvas");
  function paintGhost(pose: Pose, x: number, y: number, wing: number) {
    const half = snap(BIRD_SIZE) || 1;
    veil.width = veil.height = 2 * half;
    const own = veil.getContext("2d") as Brush;
    own.setTransform(scale, 0, 0, scale, half, half);
    paintBird(own, pose, wing);
    own.globalCompositeOperation = "source-atop";
    own.fillStyle = "#ffffff80";
    own.fillRect(-FIELD, -FIELD, 2 * FIELD, 2 * FIELD);
    brush.globalAlpha = 0.6;
    brush.drawImage(veil, snap(x) - half, snap(y) - half);
    brush.globalAlpha = 1;
  }

  let crashY: number | undefined;

  return ({ gaps, bird, ghost, sinceCrash, hoverMs }: Picture) => {
    sky();
    for (const layer of distance) layer(bird.tick);
    const first = Math.max(0, gateAhead(bird.tick) - 1);
    const inSight = gaps.slice(first, first + 3).map((top, n) => ({ top, x: gateX(first + n, bird.tick) }));
    for (const { top, x } of inSight) {
      // The glow of a gate that is still out of the field would give it away.
      if (x >= FIELD + (bird.tick ? GLOW_MARGIN : 0)) continue;
      lanterns(snap(x), snap(top - GATE_HEIGHT));
      tower(snap(x), snap(top + GAP));
    }
    ground(bird.tick);

    const hovering = hoverMs !== undefined && !calm;
    const wingOf = ({ v, crashed }: Pose) => {
      if (hovering) return Math.sin(hoverMs / 90) * 0.8;
      // Two beats on the way up, then a glide.
      return crashed ? 0.3 : v < 0 ? -Math.cos(((v - FLAP) * Math.PI) / 6.7) : Math.max(0.35, 1 - v / 14);
    };
    const [x, y] = [BIRD_X + RADIUS, bird.y + RADIUS + (hovering ? Math.sin(hoverMs / 320) * 4 : 0)];
    if (ghost) paintGhost(ghost, x + (ghost.tick - bird.tick) * SPEED, ghost.y + RADIUS, wingOf(ghost));
    around(x, y, () => paintBird(brush, bird, wingOf(bird)));

    crashY = sinceCrash === undefined ? undefined : (crashY ?? y);
    if (calm) return;
    if (crashY !== undefined) around(x, crashY, () => paintFeathers(brush, sinceCrash ?? 0));
    const passed = inSight.find((gate) => gate.x <= BIRD_X && gate.x > BIRD_X - SPARK_PIXELS);
    if (passed && !bird.crashed) around(x, y, () => paintSparks(brush, (BIRD_X - passed.x) / SPARK_PIXELS));
  };
}

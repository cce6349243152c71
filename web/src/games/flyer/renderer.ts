/** Draws the flyer's frames on a canvas. */
import type { Context } from "./canvas";
import type { Frame, Pose } from "./frame";
import { paintBird, paintFeathers, paintSparks } from "./paintBird";
import { paintLanterns, paintTower } from "./paintGate";
import { paintClouds, paintGround, paintRidge, paintSky } from "./paintScenery";
import type { Palette } from "./palette";
import { BIRD_SIZE, BIRD_X, FIELD_SIZE, FLAP, GAP, GATE_WIDTH, gateAhead, gateX, GROUND_Y, SPEED } from "./physics";

const GATE_HEIGHT = 216;
const GLOW_MARGIN = 44;
const SPARK_PIXELS = 50;
const RADIUS = BIRD_SIZE / 2;

/**
 * Sizes the canvas and returns a function that draws a frame on it.
 * Static parts are painted once, so a frame is a few copies and a bird. `reducedMotion` leaves out decorative effects.
 */
export function createRenderer(canvas: HTMLCanvasElement, palette: Palette, pixels: number, reducedMotion: boolean) {
  const size = (canvas.width = canvas.height = Math.max(1, Math.round(pixels)));
  const scale = size / FIELD_SIZE;
  const context = canvas.getContext("2d", { alpha: false }) as Context;
  const snap = (length: number) => Math.round(length * scale);

  /** Caches a box of what `paint` paints, and returns a function that copies it at an offset in pixels. */
  function sprite(left: number, top: number, width: number, height: number, paint: (context: Context) => void) {
    const sheet = document.createElement("canvas");
    [sheet.width, sheet.height] = [snap(width) || 1, snap(top + height) - snap(top) || 1];
    const offscreen = sheet.getContext("2d") as Context;
    offscreen.setTransform(scale, 0, 0, scale, -snap(left), -snap(top));
    paint(offscreen);
    return (x = 0, y = 0) => context.drawImage(sheet, x + snap(left), y + snap(top));
  }

  function parallaxLayer(top: number, bottom: number, speedFactor: number, paint: (context: Context) => void) {
    const copy = sprite(0, top, FIELD_SIZE, bottom - top, paint);
    return (tick: number) => {
      const shift = reducedMotion && speedFactor < 1 ? 0 : snap(tick * SPEED * speedFactor) % size;
      copy(-shift);
      copy(size - shift);
    };
  }

  const sky = sprite(0, 0, FIELD_SIZE, GROUND_Y, (offscreen) => paintSky(offscreen, palette));
  const background = [
    parallaxLayer(30, 200, 0.05, (offscreen) => paintClouds(offscreen, palette)),
    ...[0, 1, 2].map((n) =>
      parallaxLayer(200 + n * 60, GROUND_Y, 0.1 * 2 ** n, (offscreen) => paintRidge(offscreen, palette, n)),
    ),
  ];
  const ground = parallaxLayer(GROUND_Y, FIELD_SIZE, 1, (offscreen) => paintGround(offscreen, palette));
  const gatePart = (paint: typeof paintTower) =>
    sprite(-GLOW_MARGIN, 0, GATE_WIDTH + 2 * GLOW_MARGIN, GATE_HEIGHT + GLOW_MARGIN, (offscreen) =>
      paint(offscreen, palette, GATE_HEIGHT),
    );
  const [lanterns, tower] = [gatePart(paintLanterns), gatePart(paintTower)];

  function paintAt(x: number, y: number, paint: () => void) {
    context.save();
    context.setTransform(scale, 0, 0, scale, x * scale, y * scale);
    paint();
    context.restore();
  }

  // A translucent bird is painted whole first, or its parts would show through each other.
  const ghostCanvas = document.createElement("canvas");
  function paintGhost(pose: Pose, x: number, y: number, wing: number) {
    const half = snap(BIRD_SIZE) || 1;
    ghostCanvas.width = ghostCanvas.height = 2 * half;
    const offscreen = ghostCanvas.getContext("2d") as Context;
    offscreen.setTransform(scale, 0, 0, scale, half, half);
    paintBird(offscreen, pose, wing);
    offscreen.globalCompositeOperation = "source-atop";
    offscreen.fillStyle = "#ffffff80";
    offscreen.fillRect(-FIELD_SIZE, -FIELD_SIZE, 2 * FIELD_SIZE, 2 * FIELD_SIZE);
    context.globalAlpha = 0.6;
    context.drawImage(ghostCanvas, snap(x) - half, snap(y) - half);
    context.globalAlpha = 1;
  }

  let crashY: number | undefined;

  return ({ gaps, gateOpacity = 1, bird, ghost, sinceCrash, hoverMs }: Frame) => {
    sky();
    for (const layer of background) layer(bird.tick);
    const first = Math.max(0, gateAhead(bird.tick) - 1);
    const inSight = gaps.slice(first, first + 3).map((top, n) => ({ top, x: gateX(first + n, bird.tick) }));
    context.globalAlpha = gateOpacity;
    for (const { top, x } of inSight) {
      // The glow of a gate that is still out of the field would give it away.
      if (x >= FIELD_SIZE + (bird.tick ? GLOW_MARGIN : 0)) continue;
      lanterns(snap(x), snap(top - GATE_HEIGHT));
      tower(snap(x), snap(top + GAP));
    }
    context.globalAlpha = 1;
    ground(bird.tick);

    const hovering = hoverMs !== undefined && !reducedMotion;
    const wingOf = ({ v, crashed }: Pose) => {
      if (hovering) return Math.sin(hoverMs / 90) * 0.8;
      // Two beats on the way up, then a glide.
      return crashed ? 0.3 : v < 0 ? -Math.cos(((v - FLAP) * Math.PI) / 6.7) : Math.max(0.35, 1 - v / 14);
    };
    const [x, y] = [BIRD_X + RADIUS, bird.y + RADIUS + (hovering ? Math.sin(hoverMs / 320) * 4 : 0)];
    if (ghost) paintGhost(ghost, x + (ghost.tick - bird.tick) * SPEED, ghost.y + RADIUS, wingOf(ghost));
    paintAt(x, y, () => paintBird(context, bird, wingOf(bird)));

    crashY = sinceCrash === undefined ? undefined : (crashY ?? y);
    if (reducedMotion) return;
    if (crashY !== undefined) paintAt(x, crashY, () => paintFeathers(context, sinceCrash ?? 0));
    const passed = inSight.find((gate) => gate.x <= BIRD_X && gate.x > BIRD_X - SPARK_PIXELS);
    if (passed && !bird.crashed) paintAt(x, y, () => paintSparks(context, (BIRD_X - passed.x) / SPARK_PIXELS));
  };
}

/** Draws a battle on a canvas. */
import { oval, Pen } from "../pen";
import { paintClash } from "./art/clash";
import { paintField } from "./art/field";
import { paintFigure } from "./art/figures";
import type { FormationScene, FormationView, Kind } from "./view";
import type { Walker } from "./walkAnimator";

const CLASH_TICKS = 8;
const FALL_TICKS = 5;
const FADE_TICKS = 11;
const LUNGE = 20;

export interface Frame {
  view: FormationView;
  walkers: Map<number, Walker>;
  /** How much of the view's tick has passed, from 0 to 1. */
  progress: number;
  /** Whether to leave out lunges, falls and flashes. */
  reducedMotion: boolean;
}

function penFor(canvas: HTMLCanvasElement, scene: FormationScene, pixels: number) {
  canvas.width = Math.max(1, Math.round(pixels));
  canvas.height = Math.max(1, Math.round((pixels * scene.height) / scene.width));
  const context = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
  context.scale(canvas.width / scene.width, canvas.height / scene.height);
  return new Pen(context);
}

/** Returns the figures to draw, ordered from the back to the front. */
function figuresToDraw(scene: FormationScene, { view, walkers, progress }: Frame) {
  const figures = scene.units.flatMap(({ army, kind }, id) => {
    const [unit, walker] = [view.units[id], walkers.get(id)];
    if (!unit || !walker) return [];
    const [x, , foe, deadFor] = unit;
    const towards = Math.sign((view.units[foe ?? -1]?.[0] ?? x) - x);
    const facing = towards || (army === "left" ? 1 : -1);
    const feet = { x: walker.x + scene.figure / 2, y: walker.y + scene.figure - 4 };
    return { ...walker, ...feet, id, kind, foe, facing, dead: deadFor !== null, age: (deadFor ?? 0) + progress };
  });
  return figures.sort((a, b) => Number(b.dead) - Number(a.dead) || a.y - b.y);
}

/** Rotates a falling figure: a scorpion ends on its back, and any other on its side. */
function topple(context: CanvasRenderingContext2D, kind: Kind, fall: number) {
  const flips = kind === "scorpion";
  context.translate(flips ? 0 : fall * 30, -fall * (flips ? 42 : 18));
  context.rotate(-fall * (flips ? Math.PI : Math.PI / 2));
}

export function createRenderer(canvas: HTMLCanvasElement, scene: FormationScene, pixels: number, night: boolean) {
  const field = document.createElement("canvas");
  paintField(penFor(field, scene, pixels), night);
  const pen = penFor(canvas, scene, pixels);
  const { context } = pen;

  return function render(frame: Frame) {
    context.drawImage(field, 0, 0, scene.width, scene.height);
    const figures = figuresToDraw(scene, frame);
    const struck = frame.reducedMotion ? [] : figures.filter(({ dead, age }) => dead && age < CLASH_TICKS);

    for (const { id, kind, x, y, facing, gait, pace, dead, age } of figures) {
      const victim = dead ? undefined : struck.find(({ foe }) => foe === id);
      const strike = victim ? Math.sin(Math.PI * Math.sqrt(victim.age / CLASH_TICKS)) : 0;
      const fall = dead ? (frame.reducedMotion ? 1 : Math.min(1, age / FALL_TICKS)) : 0;
      pen.at(x, y, 0, () => {
        if (dead) context.globalAlpha = Math.max(0, Math.min(1, (scene.corpse_ticks - age) / FADE_TICKS));
        context.scale((victim && Math.sign(victim.x - x)) || facing, 1);
        context.translate((strike - fall) * LUNGE, 0);
        pen.fill(oval(0, 0, 33, 8), "#2b1d2a38");
        context.translate(0, -Math.sin(fall * Math.PI) * 24);
        topple(context, kind, fall);
        paintFigure(pen, kind, { gait, pace: dead ? 0 : pace, strike, dead });
      });
    }

    for (const victim of struck) {
      const victor = figures.find(({ id }) => id === victim.foe) ?? victim;
      const [x, y] = [(victim.x + victor.x) / 2, (victim.y + victor.y - scene.figure) / 2];
      pen.at(x, y, victim.id, () => paintClash(pen, victim.age / CLASH_TICKS));
    }
  };
}

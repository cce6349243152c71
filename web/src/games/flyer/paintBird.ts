/** Paints the bird around its centre, and its feather and spark effects. */
import { BEAK, BIRD, BODY, CREST, TAIL, WING } from "./birdShapes";
import { fillOval, fillShape, seededRandom, type Context } from "./canvas";
import { FEATHER_TICKS, tiltOf, type Pose } from "./frame";
import { LANTERN } from "./palette";

/** Paints the bird. `wing` is from -1 (down) to 1 (up). */
export function paintBird(context: Context, { v, crashed }: Pose, wing: number) {
  context.rotate((tiltOf(v) * Math.PI) / 180);
  context.strokeStyle = BIRD.ink;
  context.lineJoin = context.lineCap = "round";
  context.lineWidth = 3;
  context.stroke(new Path2D(TAIL + CREST + BODY + BEAK));
  fillShape(context, BIRD.wing, TAIL + CREST);
  fillShape(context, BIRD.back, BODY);

  context.save();
  context.clip(new Path2D(BODY));
  fillOval(context, BIRD.breast, 6, 14, 19, 13);
  fillOval(context, BIRD.cheek, 13, 1, 8, 4.5);
  for (const x of [-5, 0, 5]) fillOval(context, BIRD.fleck, x, -13 - x / 5, 1.3, 1);
  context.restore();

  fillShape(context, BIRD.beak, BEAK);
  context.lineWidth = 1.7;
  if (crashed) context.stroke(new Path2D("M6-10l6 6m0-6l-6 6"));
  else {
    fillOval(context, BIRD.ink, 9.5, -7, 3.4, 3.8);
    fillOval(context, BIRD.cheek, 10.6, -8.3, 1.2);
  }

  context.translate(-2, 2);
  context.rotate(wing * 0.95);
  context.lineWidth = 2.4;
  context.stroke(new Path2D(WING));
  fillShape(context, BIRD.wing, WING);
  for (const x of [-4, -10]) fillOval(context, BIRD.fleck, x, -2, 1.8, 1.1);
}

/** Paints the feathers of a crash, around the origin. */
export function paintFeathers(context: Context, ticks: number) {
  const age = ticks / FEATHER_TICKS;
  if (age >= 1) return;
  for (let feather = 0; feather < 12; feather++) {
    context.save();
    context.globalAlpha = 1 - age * age;
    context.translate(0, 24 * age * age);
    context.rotate(feather * 0.53);
    context.translate(12 + (1 - (1 - age) ** 3) * (22 + 42 * seededRandom(feather)), 0);
    context.rotate(age * 6 * (seededRandom(feather + 20) - 0.5));
    fillShape(context, feather % 3 ? BIRD.back : BIRD.breast, "M-6 0Q0-5 7 0Q0 4-6 0z");
    context.restore();
  }
}

/** Paints the sparks that mark a point. `age` runs from 0 to 1. */
export function paintSparks(context: Context, age: number) {
  context.globalAlpha = 1 - age * age;
  for (let spark = 0; spark < 10; spark++) {
    context.save();
    context.rotate((spark * Math.PI) / 5);
    context.translate(18 + (1 - (1 - age) ** 2) * (spark % 2 ? 26 : 42), 0);
    fillShape(context, spark % 2 ? BIRD.cheek : LANTERN.brass, "M-6 0Q0 0 0-6Q0 0 6 0Q0 0 0 6Q0 0-6 0z");
    context.restore();
  }
}

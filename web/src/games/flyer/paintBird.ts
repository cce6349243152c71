/** Paints the bird around its centre, and its feather and spark effects. */
import { BEAK, BIRD, BODY, CREST, TAIL, WING } from "./birdShapes";
import { fillOval, fillShape, scatter, type Brush } from "./brush";
import { LANTERN } from "./palette";
import { FEATHER_TICKS, tiltOf, type Pose } from "./picture";

/** Paints the bird. `wing` is from -1 (down) to 1 (up). */
export function paintBird(brush: Brush, { v, crashed }: Pose, wing: number) {
  brush.rotate((tiltOf(v) * Math.PI) / 180);
  brush.strokeStyle = BIRD.ink;
  brush.lineJoin = brush.lineCap = "round";
  brush.lineWidth = 3;
  brush.stroke(new Path2D(TAIL + CREST + BODY + BEAK));
  fillShape(brush, BIRD.wing, TAIL + CREST);
  fillShape(brush, BIRD.back, BODY);

  brush.save();
  brush.clip(new Path2D(BODY));
  fillOval(brush, BIRD.breast, 6, 14, 19, 13);
  fillOval(brush, BIRD.cheek, 13, 1, 8, 4.5);
  for (const x of [-5, 0, 5]) fillOval(brush, BIRD.fleck, x, -13 - x / 5, 1.3, 1);
  brush.restore();

  fillShape(brush, BIRD.beak, BEAK);
  brush.lineWidth = 1.7;
  if (crashed) brush.stroke(new Path2D("M6-10l6 6m0-6l-6 6"));
  else {
    fillOval(brush, BIRD.ink, 9.5, -7, 3.4, 3.8);
    fillOval(brush, BIRD.cheek, 10.6, -8.3, 1.2);
  }

  brush.translate(-2, 2);
  brush.rotate(wing * 0.95);
  brush.lineWidth = 2.4;
  brush.stroke(new Path2D(WING));
  fillShape(brush, BIRD.wing, WING);
  for (const x of [-4, -10]) fillOval(brush, BIRD.fleck, x, -2, 1.8, 1.1);
}

/** Paints the feathers of a crash, around the origin. */
export function paintFeathers(brush: Brush, ticks: number) {
  const age = ticks / FEATHER_TICKS;
  if (age >= 1) return;
  for (let feather = 0; feather < 12; feather++) {
    brush.save();
    brush.globalAlpha = 1 - age * age;
    brush.translate(0, 24 * age * age);
    brush.rotate(feather * 0.53);
    brush.translate(12 + (1 - (1 - age) ** 3) * (22 + 42 * scatter(feather)), 0);
    brush.rotate(age * 6 * (scatter(feather + 20) - 0.5));
    fillShape(brush, feather % 3 ? BIRD.back : BIRD.breast, "M-6 0Q0-5 7 0Q0 4-6 0z");
    brush.restore();
  }
}

/** Paints the sparks that mark a point. `age` runs from 0 to 1. */
export function paintSparks(brush: Brush, age: number) {
  brush.globalAlpha = 1 - age * age;
  for (let spark = 0; spark < 10; spark++) {
    brush.save();
    brush.rotate((spark * Math.PI) / 5);
    brush.translate(18 + (1 - (1 - age) ** 2) * (spark % 2 ? 26 : 42), 0);
    fillShape(brush, spark % 2 ? BIRD.cheek : LANTERN.brass, "M-6 0Q0 0 0-6Q0 0 6 0Q0 0 0 6Q0 0-6 0z");
    brush.restore();
  }
}

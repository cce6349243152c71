/** Paints the serpent and the scorpion. */
import { INK, oval, type Pen } from "../../pen";
import { paintEye, type Pose } from "./pose";

export const SERPENT = { skin: "#1b9c82", hood: "#12665f", belly: "#f3e3b0", trim: "#f1f25c" };
export const SCORPION = { skin: "#9c2f42", light: "#d2545a", sting: "#ffc94d" };

export function paintSerpent(pen: Pen, { gait, pace, strike, dead }: Pose) {
  const { skin, hood, belly, trim } = SERPENT;
  const wave = Math.sin(gait) * pace;
  const [headX, headY] = [10 + wave * 3 + strike * 20, -72 + strike * 14];

  const tail = new Path2D();
  for (let x = -48; x <= -20; x += 4) tail.lineTo(x, -9 + (x + 20) * 0.3 + Math.sin(x / 6 + gait) * 4);
  pen.tube(tail, skin, 6);
  const trunk = new Path2D();
  trunk.moveTo(-22, -9);
  trunk.bezierCurveTo(-8, -22 - wave * 6, -2, -2, 14, -9);
  trunk.bezierCurveTo(38 + wave * 4, -22, -8 - wave * 5, -36, headX - 4, headY + 10);
  pen.tube(trunk, skin, 14);
  pen.at(headX, headY, strike * 0.4, () => {
    pen.solid("M-4-16C-34-14-30 18-9 32H6C24 18 24-14-4-16Z", hood);
    pen.line("M-17-4Q-22 8-12 20", trim, 3);
  });
  pen.line(trunk, skin, 14);
  pen.at(2, 2, 0, () => {
    pen.context.lineCap = "butt";
    pen.context.setLineDash([5, 1.8]);
    pen.line(trunk, belly, 7);
  });
  pen.at(headX, headY, strike * 0.4, () => {
    if (dead || strike > 0 || wave > 0.3) pen.line("M22 4h11l5-4m-5 4l5 4", "#ff4d6a", 2.2);
    pen.solid("M11 6l3 10 3-10Z", "#fff");
    pen.solid("M-13-3C-13-19 10-18 22-6 28 0 24 7 16 7L-2 9Q-13 8-13-3Z", "#2fbf9a");
    pen.line("M3 3Q12 5 23 2M20-3h0", INK, 1.8);
    paintEye(pen, 6, -6, dead, trim);
    if (!dead) pen.line("M0-13L13-8", INK, 3);
  });
}

export function paintScorpion(pen: Pen, { gait, pace, strike, dead }: Pose) {
  const { skin, light, sting } = SCORPION;
  const wave = Math.sin(gait) * pace;

  function claw(x: number, y: number, angle: number, paint: string) {
    pen.at(x, y, angle, () => {
      pen.tube("M0 0L9 5 16 1", paint, 4);
      pen.solid("M13 0C13-14 30-16 37-5L25-2 35 4C28 13 13 11 13 0Z", paint);
    });
  }

  // Each joint of the tail hangs on the one before it.
  function tail(joints: number) {
    if (!joints) {
      pen.solid("M-5-8Q-6-22 9-27 2-18 6-8Z", "#fff3d6");
      return pen.solid(oval(0, -5, 8, 9), sting);
    }
    pen.solid(oval(0, -6, 5.5 + joints * 0.6, 9.5), joints % 2 ? light : skin);
    pen.at(0, -14, 0.48 + wave * 0.03 - strike * 0.14, () => tail(joints - 1));
  }

  for (const leg of [0, 1, 2, 3]) {
    const step = Math.sin(gait * 1.5 + leg * Math.PI) * pace;
    pen.at(-19 + leg * 10, -19, 0.45 - leg * 0.25 + step * 0.35, () => pen.tube("M0 0L-5 8-1 18", skin, 2.2));
  }
  pen.at(0, -Math.abs(wave) * 2, 0, () => {
    pen.at(-23, -25, -0.8 + strike * 0.9, () => tail(5));
    claw(14, -33, -0.65 - wave * 0.15, skin);
    pen.solid(oval(-7, -24, 24, 14), skin);
    pen.line("M-20-32q-4 8 0 15M-11-35q-4 10 0 21M-2-35q-4 10 0 21", light, 3);
    pen.solid(oval(15, -28, 15, 14), light);
    for (const x of [12, 22]) paintEye(pen, x, -31, dead, sting);
    if (!dead) pen.line("M7-38l8 3M27-38l-7 3", INK, 2.4);
    claw(9, -16, 0.1 + wave * 0.15 - strike * 0.5, light);
  });
}

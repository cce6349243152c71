/** Visual effects: particles, shock waves and floating numbers. */
import { seededRandom } from "./random";
import type { Sprite } from "./sprite";
import type { Viewport } from "./viewport";

const MAX_PARTICLE_EFFECTS = 160;
const BURST_MS = 520;
const WAVE_MS = 420;
const NUMBER_MS = 850;
const SPIRIT_MS = 1100;
/** Hits on one spot within this time are added up, since five pellets' numbers could not be read. */
const MERGE_MS = 260;

interface Effect {
  startedAt: number;
  lifeMs: number;
  x: number;
  y: number;
  paint(viewport: Viewport, age: number): void;
}

interface FloatingNumber extends Effect {
  amount: number;
  colour: string;
}

const easeOut = (age: number) => 1 - (1 - age) ** 3;
const fading = (age: number) => Math.min(1, 3 * (1 - age));

/** The running visual effects. They use the wall clock, so they finish while a match stands still. */
export class Effects {
  now = 0;
  private particles: Effect[] = [];
  private numbers: FloatingNumber[] = [];

  clear() {
    this.particles.length = this.numbers.length = 0;
  }

  /** Adds particles that fly apart, in an arc of height `hop`. */
  burst(sprite: Sprite, x: number, y: number, count: number, radius: number, size = 1, hop = 0) {
    const seed = x + y;
    this.add(x, y, count > 1 ? BURST_MS : BURST_MS / 2, (viewport, age) => {
      for (let piece = 0; piece < count; piece++) {
        const random = seededRandom(seed + piece);
        const angle = ((piece + random) * 2 * Math.PI) / count;
        const out = radius * easeOut(age) * (0.6 + 0.4 * random);
        const top = y + Math.sin(angle) * out * 0.75 - hop * 4 * age * (1 - age);
        viewport.drawRotated(sprite, x + Math.cos(angle) * out, top, angle + age * 4, size * (1 - age * age));
      }
    });
  }

  wave(colour: string, x: number, y: number, radius: number) {
    this.add(x, y, WAVE_MS, ({ context }, age) => {
      context.strokeStyle = colour;
      context.lineWidth = 90 * (1 - age);
      context.beginPath();
      context.ellipse(x, y, radius * easeOut(age), radius * easeOut(age) * 0.8, 0, 0, 2 * Math.PI);
      context.stroke();
    });
  }

  rise(sprite: Sprite, x: number, y: number, size = 1) {
    this.add(x, y, SPIRIT_MS, (viewport, age) => {
      viewport.context.globalAlpha = fading(age);
      viewport.drawSprite(sprite, x + 30 * Math.sin(age * 9), y - 520 * age, size);
    });
  }

  afterimage(sprite: Sprite, x: number, y: number, facingSign: number) {
    this.add(x, y, WAVE_MS, (viewport, age) => {
      viewport.context.globalAlpha = 0.55 * (1 - age);
      viewport.drawRotated(sprite, x, y, facingSign * 0.35, facingSign, 1);
    });
  }

  /** Adds a floating number. `sign` goes before the amount. */
  number(sign: string, amount: number, colour: string, x: number, y: number) {
    const { now } = this;
    const near = this.numbers.find(
      (each) => each.colour === colour && now - each.startedAt < MERGE_MS && Math.hypot(each.x - x, each.y - y) < 200,
    );
    if (near) return void Object.assign(near, { startedAt: now, amount: near.amount + amount });
    const aside = seededRandom(x + y + Math.round(now)) < 0.5 ? -1 : 1;
    const floating: FloatingNumber = {
      startedAt: now,
      lifeMs: NUMBER_MS,
      x,
      y,
      amount,
      colour,
      paint(viewport, age) {
        const gone = viewport.reducedMotion ? 1 : easeOut(age);
        viewport.context.globalAlpha = fading(age);
        viewport.toLabel(x, y - 120, viewport.reducedMotion ? 1 : 1 + 0.5 * Math.max(0, 1 - age * 7));
        viewport.drawText(sign + floating.amount, aside * (14 + 22 * gone), -12 * gone, 13, colour);
      },
    };
    this.numbers.push(floating);
  }

  paintParticles(viewport: Viewport) {
    if (viewport.reducedMotion) this.particles.length = 0;
    this.run(this.particles, viewport);
  }

  paintNumbers(viewport: Viewport) {
    this.run(this.numbers, viewport);
  }

  private add(x: number, y: number, lifeMs: number, paint: Effect["paint"]) {
    if (this.particles.length < MAX_PARTICLE_EFFECTS) this.particles.push({ startedAt: this.now, lifeMs, x, y, paint });
  }

  private run(effects: Effect[], viewport: Viewport) {
    let kept = 0;
    for (const effect of effects) {
      const age = (this.now - effect.startedAt) / effect.lifeMs;
      if (age >= 1) continue;
      effects[kept++] = effect;
      if (viewport.isVisible(effect.x, effect.y)) effect.paint(viewport, age);
      viewport.context.globalAlpha = 1;
    }
    effects.length = kept;
  }
}

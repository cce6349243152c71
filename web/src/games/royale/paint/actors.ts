/** Animates and paints the heroes and pets. */
import { LEAP_TICKS, radians, TILE, type Hero, type HeroName, type PredictedHero, type PetRow } from "../view";
import { FIGURES, PET } from "./heroArt";
import { RINGS, SHADOW, SPARK } from "./objectArt";
import type { Sprite } from "./sprite";
import { between, turnBetween, type Timeline } from "./timeline";
import type { Viewport } from "./viewport";

/** How far below a body's position its feet are drawn. The position is the middle of its collision box. */
export const FEET_OFFSET = 80;
const LEAP_HEIGHT = 800;
const FLASH_MS = 90;
const BITE_MS = 220;
const SWING_MS = 150;
const HIDDEN_ALPHA = 0.6;

/** The animation state of a hero or a pet, kept from one animation frame to the next. */
abstract class Actor {
  present = false;
  x = 0;
  y = 0;
  /** The height above the ground. */
  lift = 0;
  protected walking = false;
  /** The phase of the walking cycle. It grows with the distance walked, so the feet stop when a replay does. */
  protected stride = 0;

  constructor(readonly seat: number) {}

  abstract paint(viewport: Viewport, now: number): void;

  protected moveTo(x: number, y: number) {
    this.stride += Math.min(60, Math.hypot(x - this.x, y - this.y)) / 38;
    this.x = x;
    this.y = y;
  }

  protected paintFeet(viewport: Viewport, feet: Sprite, stance: number, facingSign: number) {
    for (let side = -1; side <= 1; side += 2) {
      const forward = this.walking ? side * facingSign * Math.cos(this.stride) * -48 : 0;
      const raised = this.walking ? Math.max(0, side * Math.sin(this.stride)) * 40 : 0;
      viewport.drawRotated(
        feet,
        this.x + side * stance + forward,
        this.y + FEET_OFFSET - this.lift - raised,
        0,
        facingSign,
        1,
      );
    }
  }

  protected paintRing(viewport: Viewport, own: boolean, size: number) {
    viewport.drawRotated(own ? RINGS.own : RINGS.enemy, this.x, this.y + FEET_OFFSET - 20, 0, size, size * 0.68);
    viewport.drawSprite(SHADOW, this.x, this.y + FEET_OFFSET - 10, size * (1 - this.lift / LEAP_HEIGHT / 2));
  }
}

/** A hero's animation state and drawing. */
export class HeroActor extends Actor {
  /** The hero's latest state. It is set whenever `present` is true. */
  state!: Hero;
  /** The direction that the hero faces, in radians. */
  facing = Math.PI / 2;
  struckAt = -Infinity;
  /** A health value that trails the real one, to show what was just lost. */
  easedHp = 0;
  private attackedAt = -Infinity;
  private facingSign = 1;
  readonly figure;

  constructor(
    seat: number,
    readonly name: HeroName,
  ) {
    super(seat);
    this.figure = FIGURES[name];
  }

  /** Moves the hero to the timeline's current time. A predicted hero skips the buffer and uses the newest frame. */
  update(timeline: Timeline, now: number, elapsedMs: number, own?: PredictedHero) {
    const predicted = own && timeline.newest.heroes[this.seat];
    const state = predicted ?? timeline.before.heroes[this.seat];
    // A hero that has just appeared has nothing to ease from.
    const ease = (overMs: number) => (this.present ? 1 - Math.exp(-elapsedMs / overMs) : 1);
    if (state) {
      const next = predicted ?? timeline.after.heroes[this.seat] ?? state;
      const { fraction } = timeline;
      if (predicted) this.moveTo(own.x, own.y);
      else this.moveTo(between(state.x, next.x, fraction), between(state.y, next.y, fraction));
      this.walking = (predicted ? own : next).walking && !state.rushed;
      this.facing = turnBetween(this.facing, radians((predicted ? own : next).facing), ease(30));
      if (Math.abs(Math.cos(this.facing)) > 0.1) this.facingSign = Math.sign(Math.cos(this.facing));
      if (state.attacking && !(this.present && this.state.attacking)) this.attackedAt = now;
      const leapt = this.name === "bruiser" && (state.rushed || next.rushed);
      const flown = leapt ? between(state.rushed, next.rushed || LEAP_TICKS, fraction) / LEAP_TICKS : 0;
      this.lift = between(this.lift, 4 * LEAP_HEIGHT * flown * (1 - flown), predicted ? ease(35) : 1);
      this.easedHp = Math.max(state.hp, between(this.easedHp, state.hp, ease(260)));
      this.state = state;
    }
    this.present = !!state;
  }

  paintGround(viewport: Viewport, own: boolean) {
    this.paintRing(viewport, own, 1);
  }

  paint(viewport: Viewport, now: number) {
    const { figure, state, facingSign, x } = this;
    const animated = !viewport.reducedMotion;
    const away = Math.sin(this.facing) < -0.5;
    const bob = animated && this.walking ? Math.abs(Math.sin(this.stride)) * 26 : 0;
    const y = this.y + FEET_OFFSET - this.lift - bob;
    const swing = state.attacking && animated ? Math.abs(Math.sin(((now - this.attackedAt) / SWING_MS) * Math.PI)) : 0;
    const thrust = now - this.attackedAt < 2 * SWING_MS ? swing : 0;
    const idle = state.attacking || state.rushed ? figure.fierce : figure.front;
    const body = animated && now - this.struckAt < FLASH_MS ? figure.struck : away ? figure.back : idle;
    const rocking = animated && this.walking ? 0.07 * Math.sin(this.stride) + facingSign * 0.05 : 0;
    const lean = state.rushed ? 0.35 * Math.cos(this.facing) : rocking - facingSign * thrust * 0.1;
    const breath = animated ? 0.018 * Math.sin(now / 320 + this.seat) : 0;
    const size = 1 + this.lift / LEAP_HEIGHT / 4;
    if (state.hidden) viewport.context.globalAlpha = HIDDEN_ALPHA;
    if (away) this.paintHeld(viewport, y, thrust, now);
    this.paintFeet(viewport, figure.feet, figure.stance, facingSign);
    viewport.drawRotated(body, x, y, lean, facingSign * size * (1 - breath), size * (1 + breath));
    if (!away) this.paintHeld(viewport, y, thrust, now);
    viewport.context.globalAlpha = 1;
  }

  private paintHeld(viewport: Viewport, feetY: number, thrust: number, now: number) {
    const { facing, facingSign, x } = this;
    const [cosine, sine] = [Math.cos(facing), Math.sin(facing)];
    const y = feetY - 115;
    if (this.name === "bruiser") {
      const leading = now - this.attackedAt < SWING_MS ? -1 : 1;
      for (let side = -1; side <= 1; side += 2) {
        const out = side === leading ? thrust * 150 : 0;
        const gloveX = x + side * 195 + cosine * (out - 90);
        const gloveY = y + 25 + sine * (out - 90);
        viewport.drawRotated(this.figure.held, gloveX, gloveY, facing, 1, facingSign);
      }
      return;
    }
    const out = 50 - thrust * 55;
    const gripX = x + cosine * out + facingSign * Math.abs(sine) * 110;
    viewport.drawRotated(this.figure.held, gripX, y + sine * out * 0.4, facing, 1, facingSign);
    if (thrust > 0.3) viewport.drawRotated(SPARK, gripX + cosine * 320, y + sine * 320, now / 40, thrust * 1.1);
  }
}

/** A pet's animation state and drawing. */
export class PetActor extends Actor {
  hp = 0;
  bitAt = -Infinity;
  private hidden = false;
  private facingSign = 1;

  update(timeline: Timeline) {
    const isMine = (row: PetRow) => row[0] === this.seat;
    const row = timeline.before.view.pets.find(isMine);
    this.present = !!row;
    if (!row) return;
    const [, x, y, hp, hidden] = row;
    let next = timeline.after.view.pets.find(isMine) ?? row;
    // A pet that is summoned again jumps to its new place.
    if (Math.hypot(next[1] - x, next[2] - y) > TILE) next = row;
    this.moveTo(between(x, next[1], timeline.fraction), between(y, next[2], timeline.fraction));
    this.walking = next[1] !== x || next[2] !== y;
    this.facingSign = Math.sign(next[1] - x) || this.facingSign;
    this.hp = hp;
    this.hidden = hidden > 0;
  }

  paintGround(viewport: Viewport, own: boolean) {
    this.paintRing(viewport, own, 0.75);
  }

  paint(viewport: Viewport, now: number) {
    const bite = (now - this.bitAt) / BITE_MS;
    const lunge = bite < 1 && !viewport.reducedMotion ? Math.sin(bite * Math.PI) : 0;
    const hop = this.walking && !viewport.reducedMotion ? Math.abs(Math.sin(this.stride)) * 30 : 0;
    if (this.hidden) viewport.context.globalAlpha = HIDDEN_ALPHA;
    this.paintFeet(viewport, PET.feet, 60, this.facingSign);
    const x = this.x + this.facingSign * lunge * 90;
    viewport.drawRotated(
      bite < 1 ? PET.biting : PET.idle,
      x,
      this.y + FEET_OFFSET - hop,
      -this.facingSign * lunge * 0.25,
      this.facingSign,
      1,
    );
    viewport.context.globalAlpha = 1;
  }
}

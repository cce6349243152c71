/** Draws a match on a canvas, layer by layer. */
import { clamp } from "@vueuse/core";
import {
  angleOf,
  BUSH,
  COLUMNS,
  radians,
  ROWS,
  TILE,
  tileAt,
  type Aim,
  type Own,
  type RoyaleScene,
  type RoyaleView,
} from "../view";
import { FEET, HeroActor, PetActor } from "./actors";
import { centreOn, tilePixelsFor, type Framing } from "./camera";
import { contextOf, Easel } from "./easel";
import { Effects } from "./effects";
import { SHOT_HEIGHT, showHappenings } from "./happenings";
import { paintCrateLabel, paintHeroLabel, paintPetLabel } from "./labels";
import { lookFor } from "./looks";
import { createMinimap } from "./minimap";
import { paintAim } from "./paintAim";
import { GOLD, WHITE } from "./palette";
import { paintFumes, paintPoison } from "./poison";
import { reachOf } from "./reach";
import { Terrain } from "./terrain";
import { CHARGED, CUBE, GLOW, SHADOW, SHOTS } from "./thingArt";
import { Timeline } from "./timeline";

const PAN_MS = 130;
const UNREADY = "#a9a3b8";
/** The tile size in CSS pixels below which labels are compact. */
const TERSE_BELOW = 13;

/** The settings for drawing one animation frame. */
export interface Wishes {
  /** Canvas pixels to a CSS pixel. */
  pixelRatio: number;
  stepMs: number;
  live: boolean;
  still: boolean;
  framing: Framing;
  followed?: number;
  seat?: number;
  names: string[];
  own?: Own;
  aim?: Aim;
}

/** Draws one match. Nothing in it is reactive. */
export class Renderer {
  readonly effects = new Effects();
  readonly terrain;
  readonly heroes;
  readonly pets;
  private readonly timeline;
  private readonly easel;
  /** The pets and heroes, sorted from the back of the picture to the front. */
  private readonly actors;
  private readonly paintMinimap;
  private mapped?: RoyaleView;
  /** The point that is followed, and how far the camera still has to pan to it. */
  private focus = { seat: -1, x: (COLUMNS * TILE) / 2, y: (ROWS * TILE) / 2, lagX: 0, lagY: 0 };

  constructor(
    private readonly canvas: HTMLCanvasElement,
    minimap: HTMLCanvasElement,
    private readonly scene: RoyaleScene,
    step: number,
    view: RoyaleView,
  ) {
    this.easel = new Easel(contextOf(canvas, { alpha: false }), getComputedStyle(canvas).fontFamily);
    this.terrain = new Terrain(scene.tiles, lookFor(scene.map));
    this.heroes = scene.characters.map((name, seat) => new HeroActor(seat, name));
    this.pets = scene.characters.map((_, seat) => new PetActor(seat));
    this.actors = [...this.pets, ...this.heroes];
    this.timeline = new Timeline(step, view);
    this.paintMinimap = createMinimap(minimap, this.terrain);
  }

  show(step: number, view: RoyaleView) {
    if (this.timeline.add(step, view)) return;
    this.effects.clear();
    this.focus.seat = -1;
    for (const hero of this.heroes) hero.present = false;
  }

  /** Returns the angle from the hero that is followed to a point on the screen. */
  angleTo(clientX: number, clientY: number) {
    const { easel, focus } = this;
    const box = this.canvas.getBoundingClientRect();
    const x = easel.left + ((clientX - box.left) / box.width) * (easel.right - easel.left);
    const y = easel.top + ((clientY - box.top) / box.height) * (easel.bottom - easel.top);
    return angleOf(x - focus.x, y - focus.y) || 0;
  }

  draw(now: number, wishes: Wishes) {
    const { easel, effects, timeline } = this;
    const elapsedMs = clamp(now - effects.now, 0, 100);
    const friend = wishes.seat ?? (wishes.framing === "whole" ? undefined : wishes.followed);
    effects.now = now;
    easel.still = wishes.still;
    timeline.advance(elapsedMs / Math.max(1, wishes.stepMs), wishes.live, (frame, previous) =>
      showHappenings(this, frame, previous, friend),
    );
    const { view } = timeline.before;
    this.terrain.clear(view.cleared);
    for (const hero of this.heroes)
      hero.update(timeline, now, elapsedMs, hero.seat === wishes.seat ? wishes.own : undefined);
    for (const pet of this.pets) pet.update(timeline);
    this.actors.sort((first, second) => first.y - second.y);
    this.pointCamera(wishes, elapsedMs);

    this.terrain.paintFloor(easel);
    paintFumes(easel, view.poison, timeline.at);
    this.paintGround(now, wishes, friend);
    this.paintStanding(now, wishes.seat);
    paintPoison(easel, view.poison, timeline.at);
    this.paintAim(wishes);
    this.paintShots(friend);
    effects.paintFlying(easel);
    for (const hero of this.heroes) if (hero.present && hero.lift > 1) hero.paint(easel, now);
    this.paintLabels(wishes, friend);
    if (this.mapped !== view || Math.hypot(this.focus.lagX, this.focus.lagY) > TILE)
      this.paintMinimap((this.mapped = view), easel, friend);
  }

  private pointCamera({ followed = -1, framing, pixelRatio, still }: Wishes, elapsedMs: number) {
    const { easel, focus } = this;
    const hero = this.heroes[followed];
    if (hero?.present) {
      if (focus.seat !== followed) {
        const pans = focus.seat >= 0 && !still;
        focus.lagX = pans ? focus.x + focus.lagX - hero.x : 0;
        focus.lagY = pans ? focus.y + focus.lagY - hero.y : 0;
        focus.seat = followed;
        this.mapped = undefined;
      }
      focus.x = hero.x;
      focus.y = hero.y;
    }
    focus.lagX *= Math.exp(-elapsedMs / PAN_MS);
    focus.lagY *= Math.exp(-elapsedMs / PAN_MS);
    const { width, height } = this.canvas;
    const tilePixels = tilePixelsFor(width, height, framing);
    const x = centreOn(focus.x + focus.lagX, (width / tilePixels) * TILE, COLUMNS, framing);
    const y = centreOn(focus.y + focus.lagY, (height / tilePixels) * TILE, ROWS, framing);
    easel.lookAt(x, y, tilePixels);
    easel.labelScale = clamp(tilePixels / 26, pixelRatio * 0.95, pixelRatio * 1.5);
  }

  private paintGround(now: number, { seat = -1, still }: Wishes, friend?: number) {
    const { easel, timeline } = this;
    const time = still ? 0 : now;
    for (const actor of this.actors) if (actor.present) actor.paintGround(easel, actor.seat === friend);
    const me = this.heroes[seat];
    if (me?.present && this.isCharged(me)) {
      easel.context.transform(1, 0, 0, 0.68, me.x, me.y + FEET - 20);
      easel.stampTurned(CHARGED, 0, 0, time / 400);
    }
    for (const [x, y] of timeline.before.view.cubes) if (easel.sees(x, y)) easel.stamp(SHADOW, x, y + 90, 0.6);
  }

  /** Paints walls, cubes and actors row by row, so that what stands in front covers what stands behind. */
  private paintStanding(now: number, seat = -1) {
    const { easel, terrain, actors } = this;
    const { cracked, view } = this.timeline.before;
    const me = this.heroes[seat];
    const underfoot = me?.present ? tileAt(me.x, me.y) : -1;
    const parted = terrain.tiles[underfoot] === BUSH ? underfoot : -1;
    const time = easel.still ? 0 : now;
    const last = Math.min(ROWS - 1, Math.floor(easel.bottom / TILE) + 2);
    let next = 0;
    for (let row = Math.max(0, Math.floor(easel.top / TILE) - 1); row <= last; row++) {
      terrain.paintRow(easel, row, cracked, parted);
      for (const [x, y] of view.cubes) {
        if (Math.floor(y / TILE) !== row || !easel.sees(x, y)) continue;
        const top = y - 50 + 22 * Math.sin(time / 260 + x);
        easel.stampTurned(GLOW, x, top, time / 1500);
        easel.stamp(CUBE, x, top);
      }
      for (let actor = actors[next]; actor && actor.y < (row + 1) * TILE; actor = actors[++next]) {
        if (actor.present && actor.lift <= 1 && easel.sees(actor.x, actor.y)) actor.paint(easel, now);
      }
    }
  }

  private isCharged(hero: HeroActor) {
    return (this.timeline.newest.view.you?.charge ?? 0) >= this.scene.heroes[hero.name].super_cost;
  }

  private paintAim({ aim, seat = -1 }: Wishes) {
    const me = this.heroes[seat];
    if (!aim || !me?.present) return;
    const ready = aim.kind === "super" ? this.isCharged(me) : this.timeline.newest.view.you?.ammo;
    const colour = !ready ? UNREADY : aim.kind === "super" ? GOLD : WHITE;
    const reach = reachOf(this.scene.heroes[me.name], aim.kind, this.scene.storm);
    paintAim(this.easel, this.terrain.tiles, me, radians(aim.angle), reach, colour);
  }

  /** Paints the shots. Each flies straight at a known speed, so it is drawn back along its path from the next frame. */
  private paintShots(friend?: number) {
    const { easel, scene, timeline } = this;
    for (const [, seat, x, y, angle, storm] of timeline.after.view.shots) {
      const name = scene.characters[seat];
      if (!name || !easel.sees(x, y)) continue;
      const back =
        (storm ? scene.storm : scene.heroes[name].volley).speed * Math.min(1, timeline.after.step - timeline.at);
      const heading = radians(angle);
      const sprite = SHOTS[storm ? "storm" : name][seat === friend ? "own" : "enemy"];
      easel.stampTurned(
        sprite,
        x - Math.cos(heading) * back,
        y - Math.sin(heading) * back - SHOT_HEIGHT,
        heading,
        1.15,
      );
    }
  }

  private paintLabels({ names, seat, pixelRatio }: Wishes, friend?: number) {
    const { easel, timeline } = this;
    const terse = (easel.scale * TILE) / pixelRatio < TERSE_BELOW;
    const { you } = timeline.newest.view;
    for (const [tile, hp] of timeline.before.cracked) paintCrateLabel(easel, tile, hp, terse);
    for (const pet of this.pets) if (pet.present) paintPetLabel(easel, pet, pet.seat === friend, terse);
    for (const hero of this.heroes)
      if (hero.present && hero.seat !== friend && easel.sees(hero.x, hero.y - hero.lift))
        paintHeroLabel(easel, hero, names[hero.seat] ?? "", false, terse);
    const own = this.heroes[friend ?? -1];
    if (own?.present) {
      const supplies =
        you && own.seat === seat ? { you, superCost: this.scene.heroes[own.name].super_cost } : undefined;
      paintHeroLabel(easel, own, names[own.seat] ?? "", true, terse, supplies);
    }
    if (terse) easel.labelScale *= 0.7;
    this.effects.paintNumbers(easel);
  }
}

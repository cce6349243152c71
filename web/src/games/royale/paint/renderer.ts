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
  type PredictedHero,
  type RoyaleScene,
  type RoyaleView,
} from "../view";
import { FEET_OFFSET, HeroActor, PetActor } from "./actors";
import { centreOn, tilePixelsFor, type Framing } from "./camera";
import { Effects } from "./effects";
import { SHOT_HEIGHT, startFrameEffects } from "./frameEffects";
import { paintCrateLabel, paintHeroLabel, paintPetLabel } from "./labels";
import { createMinimap } from "./minimap";
import { CHARGED, CUBE, GLOW, SHADOW, SHOTS } from "./objectArt";
import { paintAim } from "./paintAim";
import { GOLD, WHITE } from "./palette";
import { paintFumes, paintPoison } from "./poison";
import { reachOf } from "./reach";
import { contextOf } from "./sprite";
import { Terrain } from "./terrain";
import { tilesetFor } from "./tilesets";
import { Timeline } from "./timeline";
import { Viewport } from "./viewport";

const PAN_MS = 130;
const UNREADY = "#a9a3b8";
/** The tile size in CSS pixels below which labels are compact. */
const COMPACT_BELOW = 13;

/** The settings for drawing one animation frame. */
export interface DrawOptions {
  /** Canvas pixels to a CSS pixel. */
  pixelRatio: number;
  stepMs: number;
  live: boolean;
  reducedMotion: boolean;
  framing: Framing;
  followed?: number;
  seat?: number;
  names: string[];
  own?: PredictedHero;
  aim?: Aim;
}

/** Draws one match. Nothing in it is reactive. */
export class Renderer {
  readonly effects = new Effects();
  readonly terrain;
  readonly heroes;
  readonly pets;
  private readonly timeline;
  private readonly viewport;
  /** The pets and heroes, sorted from the back of the picture to the front. */
  private readonly actors;
  private readonly paintMinimap;
  private minimapView?: RoyaleView;
  /** The point that is followed, and how far the camera still has to pan to it. */
  private focus = { seat: -1, x: (COLUMNS * TILE) / 2, y: (ROWS * TILE) / 2, lagX: 0, lagY: 0 };

  constructor(
    private readonly canvas: HTMLCanvasElement,
    minimap: HTMLCanvasElement,
    private readonly scene: RoyaleScene,
    step: number,
    view: RoyaleView,
  ) {
    this.viewport = new Viewport(contextOf(canvas, { alpha: false }), getComputedStyle(canvas).fontFamily);
    this.terrain = new Terrain(scene.tiles, tilesetFor(scene.map));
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
    const { viewport, focus } = this;
    const box = this.canvas.getBoundingClientRect();
    const x = viewport.left + ((clientX - box.left) / box.width) * (viewport.right - viewport.left);
    const y = viewport.top + ((clientY - box.top) / box.height) * (viewport.bottom - viewport.top);
    return angleOf(x - focus.x, y - focus.y) || 0;
  }

  draw(now: number, options: DrawOptions) {
    const { viewport, effects, timeline } = this;
    const elapsedMs = clamp(now - effects.now, 0, 100);
    const viewerSeat = options.seat ?? (options.framing === "whole" ? undefined : options.followed);
    effects.now = now;
    viewport.reducedMotion = options.reducedMotion;
    timeline.advance(elapsedMs / Math.max(1, options.stepMs), options.live, (frame, previous) =>
      startFrameEffects(this, frame, previous, viewerSeat),
    );
    const { view } = timeline.before;
    this.terrain.clear(view.cleared);
    for (const hero of this.heroes)
      hero.update(timeline, now, elapsedMs, hero.seat === options.seat ? options.own : undefined);
    for (const pet of this.pets) pet.update(timeline);
    this.actors.sort((first, second) => first.y - second.y);
    this.pointCamera(options, elapsedMs);

    this.terrain.paintFloor(viewport);
    paintFumes(viewport, view.poison, timeline.at);
    this.paintGround(now, options, viewerSeat);
    this.paintStanding(now, options.seat);
    paintPoison(viewport, view.poison, timeline.at);
    this.paintAim(options);
    this.paintShots(viewerSeat);
    effects.paintParticles(viewport);
    for (const hero of this.heroes) if (hero.present && hero.lift > 1) hero.paint(viewport, now);
    this.paintLabels(options, viewerSeat);
    if (this.minimapView !== view || Math.hypot(this.focus.lagX, this.focus.lagY) > TILE)
      this.paintMinimap((this.minimapView = view), viewport, viewerSeat);
  }

  private pointCamera({ followed = -1, framing, pixelRatio, reducedMotion }: DrawOptions, elapsedMs: number) {
    const { viewport, focus } = this;
    const hero = this.heroes[followed];
    if (hero?.present) {
      if (focus.seat !== followed) {
        const pans = focus.seat >= 0 && !reducedMotion;
        focus.lagX = pans ? focus.x + focus.lagX - hero.x : 0;
        focus.lagY = pans ? focus.y + focus.lagY - hero.y : 0;
        focus.seat = followed;
        this.minimapView = undefined;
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
    viewport.lookAt(x, y, tilePixels);
    viewport.labelScale = clamp(tilePixels / 26, pixelRatio * 0.95, pixelRatio * 1.5);
  }

  private paintGround(now: number, { seat = -1, reducedMotion }: DrawOptions, viewerSeat?: number) {
    const { viewport, timeline } = this;
    const time = reducedMotion ? 0 : now;
    for (const actor of this.actors) if (actor.present) actor.paintGround(viewport, actor.seat === viewerSeat);
    const me = this.heroes[seat];
    if (me?.present && this.isCharged(me)) {
      viewport.context.transform(1, 0, 0, 0.68, me.x, me.y + FEET_OFFSET - 20);
      viewport.drawRotated(CHARGED, 0, 0, time / 400);
    }
    for (const [x, y] of timeline.before.view.cubes)
      if (viewport.isVisible(x, y)) viewport.drawSprite(SHADOW, x, y + 90, 0.6);
  }

  /** Paints walls, cubes and actors row by row, so that what stands in front covers what stands behind. */
  private paintStanding(now: number, seat = -1) {
    const { viewport, terrain, actors } = this;
    const { cracked, view } = this.timeline.before;
    const me = this.heroes[seat];
    const underfoot = me?.present ? tileAt(me.x, me.y) : -1;
    const occupiedBush = terrain.tiles[underfoot] === BUSH ? underfoot : -1;
    const time = viewport.reducedMotion ? 0 : now;
    const last = Math.min(ROWS - 1, Math.floor(viewport.bottom / TILE) + 2);
    let next = 0;
    for (let row = Math.max(0, Math.floor(viewport.top / TILE) - 1); row <= last; row++) {
      terrain.paintRow(viewport, row, cracked, occupiedBush);
      for (const [x, y] of view.cubes) {
        if (Math.floor(y / TILE) !== row || !viewport.isVisible(x, y)) continue;
        const top = y - 50 + 22 * Math.sin(time / 260 + x);
        viewport.drawRotated(GLOW, x, top, time / 1500);
        viewport.drawSprite(CUBE, x, top);
      }
      for (let actor = actors[next]; actor && actor.y < (row + 1) * TILE; actor = actors[++next]) {
        if (actor.present && actor.lift <= 1 && viewport.isVisible(actor.x, actor.y)) actor.paint(viewport, now);
      }
    }
  }

  private isCharged(hero: HeroActor) {
    return (this.timeline.newest.view.you?.charge ?? 0) >= this.scene.heroes[hero.name].super_cost;
  }

  private paintAim({ aim, seat = -1 }: DrawOptions) {
    const me = this.heroes[seat];
    if (!aim || !me?.present) return;
    const ready = aim.kind === "super" ? this.isCharged(me) : this.timeline.newest.view.you?.ammo;
    const colour = !ready ? UNREADY : aim.kind === "super" ? GOLD : WHITE;
    const reach = reachOf(this.scene.heroes[me.name], aim.kind, this.scene.storm);
    paintAim(this.viewport, this.terrain.tiles, me, radians(aim.angle), reach, colour);
  }

  /** Paints the shots. Each flies straight at a known speed, so it is drawn back along its path from the next frame. */
  private paintShots(viewerSeat?: number) {
    const { viewport, scene, timeline } = this;
    for (const [, seat, x, y, angle, storm] of timeline.after.view.shots) {
      const name = scene.characters[seat];
      if (!name || !viewport.isVisible(x, y)) continue;
      const back =
        (storm ? scene.storm : scene.heroes[name].volley).speed * Math.min(1, timeline.after.step - timeline.at);
      const heading = radians(angle);
      const sprite = SHOTS[storm ? "storm" : name][seat === viewerSeat ? "own" : "enemy"];
      viewport.drawRotated(
        sprite,
        x - Math.cos(heading) * back,
        y - Math.sin(heading) * back - SHOT_HEIGHT,
        heading,
        1.15,
      );
    }
  }

  private paintLabels({ names, seat, pixelRatio }: DrawOptions, viewerSeat?: number) {
    const { viewport, timeline } = this;
    const compact = (viewport.scale * TILE) / pixelRatio < COMPACT_BELOW;
    const { you } = timeline.newest.view;
    for (const [tile, hp] of timeline.before.cracked) paintCrateLabel(viewport, tile, hp, compact);
    for (const pet of this.pets) if (pet.present) paintPetLabel(viewport, pet, pet.seat === viewerSeat, compact);
    for (const hero of this.heroes)
      if (hero.present && hero.seat !== viewerSeat && viewport.isVisible(hero.x, hero.y - hero.lift))
        paintHeroLabel(viewport, hero, names[hero.seat] ?? "", false, compact);
    const own = this.heroes[viewerSeat ?? -1];
    if (own?.present) {
      const ammoAndCharge =
        you && own.seat === seat ? { you, superCost: this.scene.heroes[own.name].super_cost } : undefined;
      paintHeroLabel(viewport, own, names[own.seat] ?? "", true, compact, ammoAndCharge);
    }
    if (compact) viewport.labelScale *= 0.7;
    this.effects.paintNumbers(viewport);
  }
}

/** Turns a frame's events and changes into visual effects. */
import { CRATE, radians, type EventRow } from "../view";
import { FEET_OFFSET, type HeroActor, type PetActor } from "./actors";
import type { Effects } from "./effects";
import { DUST, PLANK, PLUS, SPARK, SPIRIT, STAR } from "./objectArt";
import { GOLD, HEALING, WHITE } from "./palette";
import { middleX, middleY, type Terrain } from "./terrain";
import type { Frame } from "./timeline";

const OWN_DAMAGE_COLOUR = "#ff7a70";
export const SHOT_HEIGHT = 40;

interface EffectTargets {
  effects: Effects;
  terrain: Terrain;
  heroes: HeroActor[];
  pets: PetActor[];
}

function showEvent(
  { effects, heroes, pets }: EffectTargets,
  [kind, x, y, amount, seat]: EventRow,
  viewerSeat?: number,
) {
  const hero = heroes[seat ?? -1];
  switch (kind) {
    case "hurt":
      if (hero) hero.struckAt = effects.now;
      effects.burst(SPARK, x, y - 100, 3, 220, 0.6);
      return effects.number("−", amount, seat === viewerSeat ? OWN_DAMAGE_COLOUR : WHITE, x, y);
    case "heal":
      for (const aside of [-170, 170]) effects.rise(PLUS, x + aside, y + aside / 3, 0.9);
      return effects.number("+", amount, HEALING, x, y);
    case "crate":
      effects.burst(PLANK, x, y - 60, 2, 240, 0.55, 120);
      return effects.number("", amount, "#ffd9a0", x, y);
    case "cube":
      effects.wave(GOLD, x, y, 380);
      return effects.burst(STAR, x, y - 100, 6, 380, 0.7, 100);
    case "cast":
      return effects.wave(GOLD, x, y + FEET_OFFSET, 560);
    case "land":
      effects.wave(WHITE, x, y + FEET_OFFSET, 720);
      return effects.burst(DUST, x, y + FEET_OFFSET, 12, 680, 1.3);
    case "bite":
      for (const pet of pets) if (pet.present && Math.hypot(pet.x - x, pet.y - y) < 100) pet.bitAt = effects.now;
      return;
    case "out":
      effects.burst(DUST, x, y - 80, 9, 420, 1.7);
      effects.burst(STAR, x, y - 80, 7, 680, 1, 200);
      return effects.rise(SPIRIT, x, y - 200, 1.4);
  }
}

/** Starts the effects of a frame that playback has just reached. `viewerSeat` is the seat drawn as the viewer's. */
export function startFrameEffects(
  targets: EffectTargets,
  { view, heroes }: Frame,
  previous: Frame,
  viewerSeat?: number,
) {
  const { effects, terrain } = targets;
  for (const event of view.events) showEvent(targets, event, viewerSeat);
  for (const tile of terrain.clear(view.cleared)) {
    const debris = terrain.original[tile] === CRATE ? PLANK : terrain.tileset.rubble;
    effects.burst(DUST, middleX(tile), middleY(tile), 4, 240, 1.1);
    effects.burst(debris, middleX(tile), middleY(tile), 5, 400, 1, 240);
  }
  for (const [id, , x, y, angle] of previous.view.shots) {
    if (view.shots.some((shot) => shot[0] === id)) continue;
    effects.burst(
      SPARK,
      x + 100 * Math.cos(radians(angle)),
      y + 100 * Math.sin(radians(angle)) - SHOT_HEIGHT,
      1,
      0,
      0.7,
    );
  }
  for (const [seat, x, y] of view.pets) {
    const stayed = previous.view.pets.some((pet) => pet[0] === seat && Math.hypot(pet[1] - x, pet[2] - y) < 300);
    if (!stayed) effects.burst(DUST, x, y, 7, 320, 1.2);
  }
  for (const actor of targets.heroes) {
    if (actor.name !== "dasher" || !actor.present || !heroes[actor.seat]?.rushed) continue;
    effects.afterimage(actor.figure.struck, actor.x, actor.y + FEET_OFFSET, Math.sign(Math.cos(actor.facing)) || 1);
  }
}

/** Paints the bars, names and emotes over heroes, pets and crates. Sizes are in label pixels. */
import { INK } from "../../pen";
import { AMMO, CRATE_HP, PET_HP, RELOAD_TICKS, type You } from "../view";
import type { HeroActor, PetActor } from "./actors";
import type { Easel } from "./easel";
import { FACES } from "./emoteArt";
import { ENEMY, GOLD, OWN, seatColour, WHITE } from "./palette";
import { middleX, middleY } from "./terrain";
import { CUBE } from "./thingArt";

const WIDTH = 44;
const EMPTY = "#554a66";
const AMMO_COLOUR = "#ff9d3b";
const LONGEST_NAME = 14;

export function shorten(name: string) {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
}

function fill(easel: Easel, colour: string, left: number, top: number, width: number, height: number) {
  easel.context.fillStyle = colour;
  easel.context.fillRect(left, top, width, height);
}

function bar(easel: Easel, top: number, width: number, height: number, colour: string, share: number, lately = share) {
  easel.box(INK, -width / 2 - 1.5, top - 1.5, width + 3, height + 3, 3);
  fill(easel, EMPTY, -width / 2, top, width, height);
  fill(easel, WHITE, -width / 2, top, width * Math.min(1, lately), height);
  fill(easel, colour, -width / 2, top, width * share, height);
}

function paintSupplies(easel: Easel, you: You, superCost: number) {
  const slot = (WIDTH - 1.5 * (AMMO - 1)) / AMMO;
  easel.box(INK, -WIDTH / 2 - 1.5, -12, WIDTH + 3, 12, 3);
  for (let round = 0; round < AMMO; round++) {
    const left = -WIDTH / 2 + round * (slot + 1.5);
    fill(easel, round < you.ammo ? AMMO_COLOUR : EMPTY, left, -10, slot, 4);
    if (round === you.ammo) fill(easel, "#b5a9c4", left, -10, (slot * you.reloading) / RELOAD_TICKS, 4);
  }
  fill(easel, EMPTY, -WIDTH / 2, -4.5, WIDTH, 3);
  fill(easel, you.charge < superCost ? "#d9c27a" : GOLD, -WIDTH / 2, -4.5, (WIDTH * you.charge) / superCost, 3);
}

/** Paints the label over a hero. `terse` is for a map so small that whole labels would hide it. */
export function paintHeroLabel(
  easel: Easel,
  hero: HeroActor,
  name: string,
  own: boolean,
  terse: boolean,
  supplies?: { you: You; superCost: number },
) {
  const { hp, maxHp, cubes, emote } = hero.state;
  const colour = own ? OWN : ENEMY;
  easel.toLabel(hero.x, hero.y - hero.lift - hero.figure.height);
  if (terse) {
    bar(easel, -5, 18, 3, colour, hp / maxHp);
    easel.write(String(hero.seat + 1), 0, -12, 10, seatColour(hero.seat));
  } else {
    const top = supplies ? -20.5 : -11;
    if (own) easel.box(WHITE, -WIDTH / 2 - 3, top - 3, WIDTH + 6, supplies ? 25 : 15, 4.5);
    if (supplies) paintSupplies(easel, supplies.you, supplies.superCost);
    bar(easel, top, WIDTH, 9, colour, hp / maxHp, hero.easedHp / maxHp);
    easel.write(String(hp), 0, top + 5, 10);
    easel.write(name, 0, top - (own ? 9.5 : 8), 10, own ? "#c9f6ff" : WHITE);
    easel.write(String(hero.seat + 1), -WIDTH / 2 - (hero.seat < 9 ? 8 : 11), top + 5, 10, seatColour(hero.seat));
    if (cubes) {
      easel.icon(CUBE, WIDTH / 2 + 10, top + 4.5, 15);
      easel.write(String(cubes), WIDTH / 2 + (cubes > 9 ? 24 : 21), top + 5, 10, GOLD);
    }
  }
  const face = FACES[emote];
  if (!face) return;
  const [side, base] = terse ? [18, -20] : [32, supplies ? -39 : -30];
  easel.box(INK, -side / 2 - 3.5, base - side - 5.5, side + 7, side + 7, 12);
  easel.box(WHITE, -side / 2 - 2, base - side - 4, side + 4, side + 4, 10.5);
  easel.icon(face, 0, base - side / 2 - 2, side);
}

export function paintPetLabel(easel: Easel, pet: PetActor, own: boolean, terse: boolean) {
  easel.toLabel(pet.x, pet.y - 220, terse ? 0.5 : 1);
  bar(easel, -5, 26, 4, own ? OWN : ENEMY, pet.hp / PET_HP);
}

export function paintCrateLabel(easel: Easel, tile: number, hp: number, terse: boolean) {
  if (!easel.sees(middleX(tile), middleY(tile))) return;
  easel.toLabel(middleX(tile), middleY(tile) - 220, terse ? 0.4 : 1);
  bar(easel, -5, 22, 3.5, AMMO_COLOUR, hp / CRATE_HP);
}

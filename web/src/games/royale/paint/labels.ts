/** Paints the bars, names and emotes over heroes, pets and crates. Sizes are in label pixels. */
import { INK } from "../../pen";
import { AMMO, CRATE_HP, PET_HP, RELOAD_TICKS, type You } from "../view";
import type { HeroActor, PetActor } from "./actors";
import { FACES } from "./emoteArt";
import { CUBE } from "./objectArt";
import { ENEMY, GOLD, OWN, seatColour, WHITE } from "./palette";
import { middleX, middleY } from "./terrain";
import type { Viewport } from "./viewport";

const WIDTH = 44;
const EMPTY = "#554a66";
const AMMO_COLOUR = "#ff9d3b";
const MAX_NAME_LENGTH = 14;

export function shorten(name: string) {
  const letters = [...name];
  return letters.length > MAX_NAME_LENGTH ? `${letters.slice(0, MAX_NAME_LENGTH - 1).join("")}…` : name;
}

function fill(viewport: Viewport, colour: string, left: number, top: number, width: number, height: number) {
  viewport.context.fillStyle = colour;
  viewport.context.fillRect(left, top, width, height);
}

function bar(
  viewport: Viewport,
  top: number,
  width: number,
  height: number,
  colour: string,
  fraction: number,
  trailingFraction = fraction,
) {
  viewport.box(INK, -width / 2 - 1.5, top - 1.5, width + 3, height + 3, 3);
  fill(viewport, EMPTY, -width / 2, top, width, height);
  fill(viewport, WHITE, -width / 2, top, width * Math.min(1, trailingFraction), height);
  fill(viewport, colour, -width / 2, top, width * fraction, height);
}

function paintAmmoAndCharge(viewport: Viewport, you: You, superCost: number) {
  const slot = (WIDTH - 1.5 * (AMMO - 1)) / AMMO;
  viewport.box(INK, -WIDTH / 2 - 1.5, -12, WIDTH + 3, 12, 3);
  for (let round = 0; round < AMMO; round++) {
    const left = -WIDTH / 2 + round * (slot + 1.5);
    fill(viewport, round < you.ammo ? AMMO_COLOUR : EMPTY, left, -10, slot, 4);
    if (round === you.ammo) fill(viewport, "#b5a9c4", left, -10, (slot * you.reloading) / RELOAD_TICKS, 4);
  }
  fill(viewport, EMPTY, -WIDTH / 2, -4.5, WIDTH, 3);
  fill(viewport, you.charge < superCost ? "#d9c27a" : GOLD, -WIDTH / 2, -4.5, (WIDTH * you.charge) / superCost, 3);
}

/** Paints the label over a hero. `compact` is for a map so small that whole labels would hide it. */
export function paintHeroLabel(
  viewport: Viewport,
  hero: HeroActor,
  name: string,
  own: boolean,
  compact: boolean,
  ammoAndCharge?: { you: You; superCost: number },
) {
  const { hp, maxHp, cubes, emote } = hero.state;
  const colour = own ? OWN : ENEMY;
  viewport.toLabel(hero.x, hero.y - hero.lift - hero.figure.height);
  if (compact) {
    bar(viewport, -5, 18, 3, colour, hp / maxHp);
    viewport.drawText(String(hero.seat + 1), 0, -12, 10, seatColour(hero.seat));
  } else {
    const top = ammoAndCharge ? -20.5 : -11;
    if (own) viewport.box(WHITE, -WIDTH / 2 - 3, top - 3, WIDTH + 6, ammoAndCharge ? 25 : 15, 4.5);
    if (ammoAndCharge) paintAmmoAndCharge(viewport, ammoAndCharge.you, ammoAndCharge.superCost);
    bar(viewport, top, WIDTH, 9, colour, hp / maxHp, hero.easedHp / maxHp);
    viewport.drawText(String(hp), 0, top + 5, 10);
    viewport.drawText(name, 0, top - (own ? 9.5 : 8), 10, own ? "#c9f6ff" : WHITE);
    viewport.drawText(String(hero.seat + 1), -WIDTH / 2 - (hero.seat < 9 ? 8 : 11), top + 5, 10, seatColour(hero.seat));
    if (cubes) {
      viewport.drawIcon(CUBE, WIDTH / 2 + 10, top + 4.5, 15);
      viewport.drawText(String(cubes), WIDTH / 2 + (cubes > 9 ? 24 : 21), top + 5, 10, GOLD);
    }
  }
  const face = FACES[emote];
  if (!face) return;
  const [side, base] = compact ? [18, -20] : [32, ammoAndCharge ? -39 : -30];
  viewport.box(INK, -side / 2 - 3.5, base - side - 5.5, side + 7, side + 7, 12);
  viewport.box(WHITE, -side / 2 - 2, base - side - 4, side + 4, side + 4, 10.5);
  viewport.drawIcon(face, 0, base - side / 2 - 2, side);
}

export function paintPetLabel(viewport: Viewport, pet: PetActor, own: boolean, compact: boolean) {
  viewport.toLabel(pet.x, pet.y - 220, compact ? 0.5 : 1);
  bar(viewport, -5, 26, 4, own ? OWN : ENEMY, pet.hp / PET_HP);
}

export function paintCrateLabel(viewport: Viewport, tile: number, hp: number, compact: boolean) {
  if (!viewport.isVisible(middleX(tile), middleY(tile))) return;
  viewport.toLabel(middleX(tile), middleY(tile) - 220, compact ? 0.4 : 1);
  bar(viewport, -5, 22, 3.5, AMMO_COLOUR, hp / CRATE_HP);
}

/** Works out which sound effects a change of view causes, and their loudness and pan. */
import { BORDER, COLUMNS, heroOf, TILE, type EventRow, type RoyaleScene, type RoyaleView } from "../view";
import { nearby, type Effect, type Heard } from "./effects";

const EARSHOT = 16 * TILE;
const OTHERS_LOUDNESS = 0.7;
/** The loudness for someone with no hero in the arena, whose camera may be anywhere. */
const ONLOOKER_LOUDNESS = 0.2;
const POISON_DAMAGE = 1000;

/** Returns the sounds that a seat's player hears between one view and a later one, loudest first. */
export function heardBetween(before: RoyaleView, now: RoyaleView, scene: RoyaleScene, seat: number | null): Heard[] {
  const ear = heroOf(now, seat);
  const heard: Heard[] = [];
  const announce = (effect: Effect) => heard.push(nearby(effect));
  const heroIn = (owner: number | null) => scene.characters[owner ?? -1] ?? "scatter";

  function place(effect: Effect, x: number, y: number, owner: number | null = null) {
    if (!ear) return heard.push({ effect, loudness: ONLOOKER_LOUDNESS, pan: 0 });
    if (owner === seat) return announce(effect);
    const nearness = 1 - Math.hypot(x - ear.x, y - ear.y) / EARSHOT;
    if (nearness > 0) heard.push({ effect, loudness: OTHERS_LOUDNESS * nearness ** 1.5, pan: (x - ear.x) / EARSHOT });
  }

  function hear([kind, x, y, amount, subject]: EventRow) {
    const own = subject !== null && subject === seat;
    if (kind === "hurt" && own) announce(amount === POISON_DAMAGE ? "poison" : "hurt");
    else if (kind === "hurt") place("hit", x, y);
    else if (kind === "cast") place(`${heroIn(subject)}Super`, x, y, subject);
    else if (kind === "out" && own) announce("death");
    else if (kind !== "heal" || own) place(kind, x, y, subject);
  }

  now.events.forEach(hear);
  const flying = new Set(before.shots.map(([id]) => id));
  for (const [id, owner, x, y, , storm] of now.shots)
    if (!storm && !flying.has(id)) place(`${heroIn(owner)}Attack`, x, y, owner);
  for (const tile of now.cleared.slice(before.cleared.length)) place("crumble", ...middleOf(tile));
  if (now.feed.some(([fallen, , by]) => by !== null && by === seat && !before.places[fallen])) announce("kill");
  if (now.poison > before.poison && now.poison > BORDER) announce("closing");
  if (now.you && before.you) {
    // At point-blank range a shot is spent before any view shows it.
    if (now.you.cooldown > before.you.cooldown) announce(`${heroIn(seat)}Attack`);
    const cost = scene.heroes[heroIn(seat)].super_cost;
    if (now.you.charge >= cost && before.you.charge < cost) announce("charged");
  }
  return heard.sort((one, other) => other.loudness - one.loudness);
}

const middleOf = (tile: number) =>
  [((tile % COLUMNS) + 0.5) * TILE, (Math.floor(tile / COLUMNS) + 0.5) * TILE] as const;

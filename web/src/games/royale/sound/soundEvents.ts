/** Works out which sound effects a change of view causes, and their loudness and pan. */
import { BORDER, COLUMNS, heroOf, TILE, type EventRow, type RoyaleScene, type RoyaleView } from "../view";
import { atFullVolume, type Effect, type SoundEvent } from "./effects";

const AUDIBLE_RANGE = 16 * TILE;
const OTHERS_LOUDNESS = 0.7;
/** The loudness for someone with no hero in the arena, whose camera may be anywhere. */
const SPECTATOR_LOUDNESS = 0.2;
const POISON_DAMAGE = 1000;

/** Returns the sounds that a seat's player hears between one view and a later one, loudest first. */
export function soundsBetween(
  before: RoyaleView,
  now: RoyaleView,
  scene: RoyaleScene,
  seat: number | null,
): SoundEvent[] {
  const listener = heroOf(now, seat);
  const sounds: SoundEvent[] = [];
  const addAtFullVolume = (effect: Effect) => sounds.push(atFullVolume(effect));
  const heroIn = (owner: number | null) => scene.characters[owner ?? -1] ?? "scatter";

  function addPositioned(effect: Effect, x: number, y: number, owner: number | null = null) {
    if (!listener) return sounds.push({ effect, loudness: SPECTATOR_LOUDNESS, pan: 0 });
    if (owner === seat) return addAtFullVolume(effect);
    const nearness = 1 - Math.hypot(x - listener.x, y - listener.y) / AUDIBLE_RANGE;
    if (nearness > 0)
      sounds.push({ effect, loudness: OTHERS_LOUDNESS * nearness ** 1.5, pan: (x - listener.x) / AUDIBLE_RANGE });
  }

  function addEventSound([kind, x, y, amount, subject]: EventRow) {
    const own = subject !== null && subject === seat;
    if (kind === "hurt" && own) addAtFullVolume(amount === POISON_DAMAGE ? "poison" : "hurt");
    else if (kind === "hurt") addPositioned("hit", x, y);
    else if (kind === "cast") addPositioned(`${heroIn(subject)}Super`, x, y, subject);
    else if (kind === "out" && own) addAtFullVolume("death");
    else if (kind !== "heal" || own) addPositioned(kind, x, y, subject);
  }

  now.events.forEach(addEventSound);
  const flying = new Set(before.shots.map(([id]) => id));
  for (const [id, owner, x, y, , storm] of now.shots)
    if (!storm && !flying.has(id)) addPositioned(`${heroIn(owner)}Attack`, x, y, owner);
  for (const tile of now.cleared.slice(before.cleared.length)) addPositioned("crumble", ...middleOf(tile));
  if (now.feed.some(([fallen, , by]) => by !== null && by === seat && !before.places[fallen])) addAtFullVolume("kill");
  if (now.poison > before.poison && now.poison > BORDER) addAtFullVolume("closing");
  if (now.you && before.you) {
    // At point-blank range a shot is spent before any view shows it.
    if (now.you.cooldown > before.you.cooldown) addAtFullVolume(`${heroIn(seat)}Attack`);
    const cost = scene.heroes[heroIn(seat)].super_cost;
    if (now.you.charge >= cost && before.you.charge < cost) addAtFullVolume("charged");
  }
  return sounds.sort((one, other) => other.loudness - one.loudness);
}

const middleOf = (tile: number) =>
  [((tile % COLUMNS) + 0.5) * TILE, (Math.floor(tile / COLUMNS) + 0.5) * TILE] as const;

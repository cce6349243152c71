/** The types of the scene and views that games/formation sends. */

export type Army = "left" | "right";
export type WarriorKind = "red" | "orange" | "yellow" | "green" | "cyan" | "blue" | "violet";
export type Kind = WarriorKind | "serpent" | "scorpion";
export const ARMIES = ["left", "right"] as const;
/** The aspect ratio of the field together with the bar above it. */
export const ASPECT = 5 / 4;

export type FormationScene = {
  width: number;
  height: number;
  figure: number;
  corpse_ticks: number;
  units: { army: Army; kind: Kind }[];
};

/** A figure's top-left corner, whom it goes for or was killed by, and the ticks since its death. */
export type Unit = [x: number, y: number, foe: number | null, deadFor: number | null];

/** The state of a battle. Units are in the scene's order, and null once their corpse is gone. */
export type FormationView = { units: (Unit | null)[]; winner: Army | null };

export function countLiving(scene: FormationScene, view: FormationView, army: Army) {
  return view.units.filter((unit, id) => unit?.[3] === null && scene.units[id]?.army === army).length;
}

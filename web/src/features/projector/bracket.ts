/** The part of a knockout's bracket around one match, as the audience knows it before that match. */
import { inShowOrder, type Pairing } from "./slides";

/** More rounds than these could not be read from the back of a room. */
const ROUNDS_SHOWN = 3;

export interface Box {
  pairing: Pick<Pairing, "round" | "slot" | "third_place">;
  current: boolean;
  /** An entry's id, or null while it is not to be known. A bye has one side. */
  sides: (number | null)[];
  winner?: number | null;
  points?: readonly number[];
}

export const roundCount = (pairings: Pairing[]) => Math.max(...pairings.map((each) => each.round));

export function bracketAround(pairings: Pairing[], current: Pairing) {
  const order = inShowOrder(pairings);
  const secret = new Set<Pairing | undefined>(order.slice(order.indexOf(current)));
  const at = (round: number, slot: number) => pairings.find((each) => each.round === round && each.slot === slot);

  function boxOf(pairing: Pairing): Box {
    const { round, slot, third_place, first, second, winner, decided_by } = pairing;
    const isKnown = (side: number) => round === 1 || !secret.has(at(round - 1, (third_place ? 0 : 2 * slot) + side));
    const sides = (decided_by === "bye" ? [first] : [first, second]).map((id, side) => (isKnown(side) ? id : null));
    const box = { pairing: { round, slot, third_place }, current: pairing === current, sides };
    if (secret.has(pairing)) return box;
    return { ...box, winner, points: decided_by === "games" || decided_by === "seed" ? pairing.points : undefined };
  }

  const rounds = roundCount(pairings);
  const lastRound = Math.min(rounds, current.round + ROUNDS_SHOWN - 1);
  const part = lastRound === rounds ? 0 : current.slot >> (lastRound - current.round);
  const columns: Box[][] = [];
  for (let round = Math.max(1, lastRound - ROUNDS_SHOWN + 1); round <= lastRound; round++) {
    const inPart = pairings.filter((each) => each.round === round && each.slot >> (lastRound - round) === part);
    columns.push(inPart.map(boxOf));
  }
  const forThird = lastRound === rounds ? at(rounds, 1) : undefined;
  return { columns, thirdPlace: forThird && boxOf(forThird), part: part + 1, parts: 2 ** (rounds - lastRound) };
}

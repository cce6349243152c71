/** Every game's card: the title and emblem, which all pages load. */
import type { GameCard } from "./interface";

const cards = import.meta.glob<GameCard>("./*/card.ts", { import: "default", eager: true });

/** A game that this client cannot draw goes by the server's name for it. */
export const cardOf = (name: string): GameCard =>
  cards[`./${name}/card.ts`] ?? { title: () => name, Emblem: () => null };

/** For a house bot that is a game's own, such as one of its characters. */
export const gameHouseName = (name: string) =>
  Object.values(cards)
    .map((card) => card.nameHouse?.(name))
    .find(Boolean);

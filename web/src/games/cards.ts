/** Every game's card: the title and emblem, which all pages load. */
import type { GameCard } from "./interface";

const cards = import.meta.glob<GameCard>("./*/card.ts", { import: "default", eager: true });

/** Return a game's card. A game that this client does not know gets the server's name as its title. */
export const cardOf = (name: string): GameCard =>
  cards[`./${name}/card.ts`] ?? { title: () => name, Emblem: () => null };

/** Translate the name of a house bot that belongs to one game, such as one of its characters. */
export const gameHouseName = (name: string) =>
  Object.values(cards)
    .map((card) => card.nameHouse?.(name))
    .find(Boolean);

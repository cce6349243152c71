/** The title and emblem of Arena Royale, which every page loads. */
import { addMessages } from "@/shared/i18n";
import type { GameCard } from "../interface";
import RoyaleEmblem from "./RoyaleEmblem.vue";

const HEROES = { scatter: "Scatter", tamer: "Tamer", bruiser: "Bruiser", dasher: "Dasher" };

const msg = addMessages(
  "royaleCard",
  { title: "Arena Royale", hero: HEROES },
  { title: "绝境乱斗", hero: { scatter: "霰弹手", tamer: "驯兽师", bruiser: "铁拳", dasher: "疾风" } },
);

const isHero = (name: string): name is keyof typeof HEROES => Object.hasOwn(HEROES, name);
export const nameHero = (name: string) => (isHero(name) ? msg(`hero.${name}`) : name);

export default {
  title: () => msg("title"),
  nameHouse: (name) => (isHero(name) ? nameHero(name) : undefined),
  Emblem: RoyaleEmblem,
} satisfies GameCard;

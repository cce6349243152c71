/** The title and emblem of Arena Royale, which every page loads. */
import { addMessages } from "@/shared/i18n";
import type { GameCard } from "../interface";
import RoyaleEmblem from "./RoyaleEmblem.vue";

const HEROES = { scatter: "Scatter", tamer: "Tamer", bruiser: "Bruiser", dasher: "Dasher" };

const msg = addMessages(
  "royaleCard",
  { title: "Arena Royale", hero: HEROES, easyHero: "Easy {hero}" },
  {
    title: "绝境乱斗",
    easyHero: "简单{hero}",
    hero: { scatter: "霰弹手", tamer: "驯兽师", bruiser: "铁拳", dasher: "疾风" },
  },
);

const isHero = (name: string): name is keyof typeof HEROES => Object.hasOwn(HEROES, name);
export const nameHero = (name: string) => (isHero(name) ? msg(`hero.${name}`) : name);

/** What comes before the hero in the name of an easy house bot. */
export const EASY = "easy-";

function nameHouse(name: string) {
  if (isHero(name)) return nameHero(name);
  const hero = name.slice(EASY.length);
  return name.startsWith(EASY) && isHero(hero) ? msg("easyHero", { hero: nameHero(hero) }) : undefined;
}

export default {
  title: () => msg("title"),
  nameHouse,
  Emblem: RoyaleEmblem,
} satisfies GameCard;

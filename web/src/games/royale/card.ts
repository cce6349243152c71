import { addMessages } from "@/i18n";
import type { GameCard } from "../interface";
import RoyaleEmblem from "./RoyaleEmblem.vue";

const say = addMessages("royaleCard", { title: "Arena Royale" }, { title: "竞技场大乱斗" });

export default { title: () => say("title"), Emblem: RoyaleEmblem } satisfies GameCard;

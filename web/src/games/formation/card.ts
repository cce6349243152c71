import { addMessages } from "@/i18n";
import type { GameCard } from "../interface";
import FormationEmblem from "./FormationEmblem.vue";

const say = addMessages("formationCard", { title: "Formation Battle" }, { title: "阵型对战" });

export default { title: () => say("title"), Emblem: FormationEmblem } satisfies GameCard;

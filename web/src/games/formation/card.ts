/** The title and emblem of Formation Battle, which every page loads. */
import { addMessages } from "@/shared/i18n";
import type { GameCard } from "../interface";
import FormationEmblem from "./FormationEmblem.vue";

const msg = addMessages("formationCard", { title: "Formation Battle" }, { title: "阵型对战" });

export default { title: () => msg("title"), Emblem: FormationEmblem } satisfies GameCard;

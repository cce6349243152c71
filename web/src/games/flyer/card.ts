/** The title and emblem of Gap Flyer, which every page loads. */
import { addMessages } from "@/shared/i18n";
import type { GameCard } from "../interface";
import FlyerEmblem from "./FlyerEmblem.vue";

const msg = addMessages("flyerCard", { title: "Gap Flyer" }, { title: "穿隙飞鸟" });

export default { title: () => msg("title"), Emblem: FlyerEmblem } satisfies GameCard;

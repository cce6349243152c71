import { addMessages } from "@/i18n";
import type { GameCard } from "../interface";
import FlyerEmblem from "./FlyerEmblem.vue";

const say = addMessages("flyerCard", { title: "Gap Flyer" }, { title: "穿隙飞鸟" });

export default { title: () => say("title"), Emblem: FlyerEmblem } satisfies GameCard;

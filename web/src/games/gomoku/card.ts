import { addMessages } from "@/i18n";
import type { GameCard } from "../interface";
import GomokuEmblem from "./GomokuEmblem.vue";

const say = addMessages("gomokuCard", { title: "Gomoku" }, { title: "五子棋" });

export default { title: () => say("title"), Emblem: GomokuEmblem } satisfies GameCard;

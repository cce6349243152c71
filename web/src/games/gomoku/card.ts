/** The title and emblem of Gomoku, which every page loads. */
import { addMessages } from "@/shared/i18n";
import type { GameCard } from "../interface";
import GomokuEmblem from "./GomokuEmblem.vue";

const msg = addMessages("gomokuCard", { title: "Gomoku" }, { title: "五子棋" });

export default { title: () => msg("title"), Emblem: GomokuEmblem } satisfies GameCard;

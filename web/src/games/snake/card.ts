/** The title and emblem of Snake, which every page loads. */
import { addMessages } from "@/shared/i18n";
import type { GameCard } from "../interface";
import SnakeEmblem from "./SnakeEmblem.vue";

const msg = addMessages("snakeCard", { title: "Snake" }, { title: "贪吃蛇" });

export default { title: () => msg("title"), Emblem: SnakeEmblem } satisfies GameCard;

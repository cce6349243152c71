import { addMessages } from "@/i18n";
import type { GameCard } from "../interface";
import SnakeEmblem from "./SnakeEmblem.vue";

const say = addMessages("snakeCard", { title: "Snake" }, { title: "贪吃蛇" });

export default { title: () => say("title"), Emblem: SnakeEmblem } satisfies GameCard;

import { addMessages } from "@/i18n";

export const say = addMessages("play", { return: "Return to your match" }, { return: "回到对局" });

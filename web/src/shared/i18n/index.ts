import { usePreferredLanguages, useStorage } from "@vueuse/core";
import { computed, watchEffect } from "vue";
import { createI18n } from "vue-i18n";
import type { Problem } from "@/shared/api/types";
import { en } from "./en";
import { zh } from "./zh";

type Locale = "en" | "zh";
type Facts = Record<string, unknown>;
interface Messages {
  [key: string]: string | Messages;
}
type KeyOf<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends string ? Key : `${Key}.${KeyOf<Tree[Key]>}`;
}[keyof Tree & string];
export type MessageKey = KeyOf<typeof en>;

const composer = createI18n<[Messages], Locale, false>({ legacy: false, messages: { en, zh } }).global;

const chosen = useStorage("kob.language", "", undefined, { writeDefaults: false });
const preferred = usePreferredLanguages();

export const locale = computed<Locale>({
  get: () => ([chosen.value, ...preferred.value].find((tag) => /^(en|zh)\b/.test(tag))?.startsWith("zh") ? "zh" : "en"),
  set: (choice) => (chosen.value = choice),
});

const languageTag = computed(() => (locale.value === "zh" ? "zh-Hans" : "en"));

watchEffect(() => {
  composer.locale.value = locale.value;
  document.documentElement.lang = languageTag.value;
});

/** vue-i18n's own `t` takes any string; this one fails the type check on an unknown key. */
export const t = (key: MessageKey, facts: Facts = {}): string => composer.t(key, facts);

export function inBothLanguages(key: MessageKey, facts: Facts): Record<Locale, string> {
  return { en: composer.t(key, facts, { locale: "en" }), zh: composer.t(key, facts, { locale: "zh" }) };
}

/** For words that load with their feature, as a game's do. Returns their `t`. */
export function addMessages<Tree extends Messages>(name: string, english: Tree, chinese: NoInfer<Tree>) {
  composer.mergeLocaleMessage<Messages>("en", { [name]: english });
  composer.mergeLocaleMessage<Messages>("zh", { [name]: chinese });
  return (key: KeyOf<Tree>, facts: Facts = {}): string => composer.t(`${name}.${key}`, facts);
}

export const problemText = (problem: Problem) => (locale.value === "zh" ? problem.message_zh : problem.message);

export const date = (moment: string) => new Date(moment).toLocaleDateString(languageTag.value, { dateStyle: "medium" });

export const dateAndTime = (moment: string) =>
  new Date(moment).toLocaleString(languageTag.value, { dateStyle: "medium", timeStyle: "short" });

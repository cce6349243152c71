/** Chooses the language, translates messages and formats dates. */
import { usePreferredLanguages, useStorage } from "@vueuse/core";
import { computed, watchEffect } from "vue";
import { createI18n } from "vue-i18n";
import type { Problem } from "@/shared/api/types";
import { en } from "./en";
import { zh } from "./zh";

type Locale = "en" | "zh";
type Params = Record<string, unknown>;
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

/** Translate a site-wide message. Unlike vue-i18n's own `t`, it fails the type check on an unknown key. */
export const t = (key: MessageKey, params: Params = {}): string => composer.t(key, params);

export function inBothLanguages(key: MessageKey, params: Params): Record<Locale, string> {
  return { en: composer.t(key, params, { locale: "en" }), zh: composer.t(key, params, { locale: "zh" }) };
}

/** Register messages that load with their feature or game, and return the function that translates them. */
export function addMessages<Tree extends Messages>(name: string, english: Tree, chinese: NoInfer<Tree>) {
  composer.mergeLocaleMessage<Messages>("en", { [name]: english });
  composer.mergeLocaleMessage<Messages>("zh", { [name]: chinese });
  return (key: KeyOf<Tree>, params: Params = {}): string => composer.t(`${name}.${key}`, params);
}

/** Return a problem's message in the user's language. */
export const problemText = (problem: Problem) => (locale.value === "zh" ? problem.message_zh : problem.message);

export const date = (moment: string) => new Date(moment).toLocaleDateString(languageTag.value, { dateStyle: "medium" });

export const dateAndTime = (moment: string) =>
  new Date(moment).toLocaleString(languageTag.value, { dateStyle: "medium", timeStyle: "short" });

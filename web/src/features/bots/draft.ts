/** The editor's draft, and how it is merged with what was saved elsewhere. */
import { computed, reactive, shallowRef } from "vue";
import { api, unwrap } from "@/shared/api/client";
import type { Schemas } from "@/shared/api/types";

type Bot = Schemas["Bot"];
export type Draft = Pick<Bot, "title" | "description" | "language" | "source">;

/** The parts that merge separately, each named by the field of a bot that tells whether it has changed. */
const FIELDS_OF = { title: ["title"], description: ["description"], version: ["language", "source"] } as const;
type Part = keyof typeof FIELDS_OF;
const PARTS = Object.keys(FIELDS_OF) as Part[];

export interface Edits extends Draft {
  /** The bot's value for each edited part when editing began, or null in a conflict. Release 0.2.0 stored no base. */
  base?: Partial<Record<Part, string | number | null>>;
}

export const draftOf = ({ title, description, language, source }: Draft): Draft => ({
  title,
  description,
  language,
  source,
});

const differs = (one: Draft, other: Draft, part: Part) => FIELDS_OF[part].some((field) => one[field] !== other[field]);
export const sameDraft = (one: Draft, other: Draft) => !PARTS.some((part) => differs(one, other, part));

export function fetchTemplate(language: string, game?: string) {
  return unwrap(api.GET("/api/v1/languages/{language}/template", { params: { path: { language }, query: { game } } }));
}

export function createDraftState(start: Draft, stored?: Bot) {
  const bot = shallowRef(stored);
  /** The text that counts as saved. */
  const clean = shallowRef(start);
  const draft = reactive(draftOf(start));
  const edited = computed(() => PARTS.filter((part) => differs(draft, clean.value, part)));
  const changed = computed(() => edited.value.length > 0);
  /** The parts that were changed both here and elsewhere. */
  const conflicting = shallowRef<Part[]>([]);
  const conflict = computed(() => !!bot.value && edited.value.some((part) => conflicting.value.includes(part)));

  const edits = computed((): Edits => {
    const baseOf = (part: Part) => (conflicting.value.includes(part) ? null : (bot.value?.[part] ?? null));
    return { ...draftOf(draft), base: Object.fromEntries(edited.value.map((part) => [part, baseOf(part)])) };
  });

  /** Set the draft to the saved text with these edits on top. */
  function apply(from: Edits) {
    const saved = bot.value;
    // With no base every part may be stale, except the code of a bot that has had only one version.
    const base = from.base ?? { title: null, description: null, version: 1 };
    const kept = PARTS.filter((part) => !saved || part in base);
    conflicting.value = kept.filter((part) => saved && base[part] !== saved[part] && differs(from, saved, part));
    for (const part of PARTS) {
      for (const field of FIELDS_OF[part]) draft[field] = (kept.includes(part) ? from : clean.value)[field];
    }
  }

  /** Merge in the bot as the server has it now. Return whether that changed the text in the editor. */
  function merge(latest: Bot): boolean {
    const [known, mine] = [bot.value, edits.value];
    if (known && PARTS.every((part) => known[part] === latest[part])) return false;
    // A new version of the same code conflicts with nothing.
    if (known && mine.base?.version && !differs(known, latest, "version")) mine.base.version = latest.version;
    bot.value = latest;
    clean.value = draftOf(latest);
    apply(mine);
    return !sameDraft(mine, draft);
  }

  /** Resolve every conflict in favour of the editor's text. */
  const resolveConflicts = () => void (conflicting.value = []);
  const reset = () => apply({ ...clean.value, base: {} });

  return { bot, clean, draft, changed, conflict, edits, apply, merge, resolveConflicts, reset };
}

export type DraftState = ReturnType<typeof createDraftState>;

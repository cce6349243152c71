/** The editor's draft, and how it is merged with what was saved elsewhere. */
import { computed, shallowReactive, shallowRef } from "vue";
import { api, unwrap } from "@/shared/api/client";
import type { Schemas } from "@/shared/api/types";
import { fileAt, sameContent, type BotFile } from "./files/contents";

type Bot = Schemas["Bot"];

/** What a version holds. `source` is the text of the entry point. */
export interface Code extends Pick<Bot, "language" | "source"> {
  files: readonly BotFile[];
}
export type Draft = Code & Pick<Bot, "title" | "description">;

/** The parts that merge separately. The entry point goes with the language, and a file's part is `/` and its path. */
type Part = "title" | "description" | "entry" | `/${string}`;

export interface Edits extends Draft {
  /**
   * The bot's fingerprint for each edited part when editing began, or null in a conflict.
   * Drafts from before bots had files give the entry point's as a `version` number. Release 0.2.0 stored no base.
   */
  base?: Partial<Record<Part, string | null>> & { version?: number | null };
}

export const codeOf = ({ language, source, files }: Code): Code => ({ language, source, files });
export const draftOf = (from: Draft): Draft => ({ title: from.title, description: from.description, ...codeOf(from) });

export const pathsOf = (...codes: Code[]) => [...new Set(codes.flatMap(({ files }) => files.map(({ path }) => path)))];

function partsOf(...drafts: Draft[]): Part[] {
  return ["title", "description", "entry", ...pathsOf(...drafts).map((path) => `/${path}` as const)];
}

export const sameEntry = (one: Code, other: Code) => one.language === other.language && one.source === other.source;
export const sameFile = (one: Code, other: Code, path: string) =>
  sameContent(fileAt(one.files, path), fileAt(other.files, path));
export const sameFiles = (one: Code, other: Code) => pathsOf(one, other).every((path) => sameFile(one, other, path));
export const sameCode = (one: Code, other: Code) => sameEntry(one, other) && sameFiles(one, other);

function differs(one: Draft, other: Draft, part: Part) {
  if (part === "title" || part === "description") return one[part] !== other[part];
  return part === "entry" ? !sameEntry(one, other) : !sameFile(one, other, part.slice(1));
}

export const sameDraft = (one: Draft, other: Draft) => !partsOf(one, other).some((part) => differs(one, other, part));

/** Return a text that changes whenever this part of a saved bot does. */
function fingerprint(bot: Bot, part: Part): string {
  if (part === "title" || part === "description") return bot[part];
  return part === "entry" ? `${bot.language}\n${bot.source}` : (fileAt(bot.files, part.slice(1))?.sha256 ?? "");
}

/** Return `under` with the given parts taken from `over`. */
function overlay(under: Draft, over: Draft, parts: Part[]): Draft {
  const from = (part: Part) => (parts.includes(part) ? over : under);
  return {
    ...codeOf(from("entry")),
    title: from("title").title,
    description: from("description").description,
    files: pathsOf(under, over).flatMap((path) => fileAt(from(`/${path}`).files, path) ?? []),
  };
}

/** Return the base of stored edits in today's form. */
function baseOf(edits: Edits, saved: Bot): Partial<Record<Part, string | null>> {
  // With no base every part may be stale, except the code of a bot that has had only one version.
  const { version, ...base } = edits.base ?? { title: null, description: null, version: 1 };
  if (version === undefined) return base;
  return { ...base, entry: version === saved.version ? fingerprint(saved, "entry") : null };
}

export async function fetchTemplate(language: string, game?: string) {
  const params = { path: { language }, query: { game } };
  const { source } = await unwrap(api.GET("/api/v1/languages/{language}/template", { params }));
  return { language, source };
}

export function createDraftState(start: Draft, stored?: Bot) {
  const bot = shallowRef(stored);
  /** What counts as saved. */
  const clean = shallowRef(start);
  const draft = shallowReactive(draftOf(start));
  const edited = computed(() => partsOf(draft, clean.value).filter((part) => differs(draft, clean.value, part)));
  const changed = computed(() => edited.value.length > 0);
  /** The parts that were changed both here and elsewhere. */
  const conflicting = shallowRef<Part[]>([]);
  const conflict = computed(() => !!bot.value && edited.value.some((part) => conflicting.value.includes(part)));
  /** The draft as it would be with every conflict resolved in favour of what is saved. */
  const theirs = computed(() => overlay(draft, clean.value, conflicting.value));

  const edits = computed((): Edits => {
    const saved = bot.value;
    const base = (part: Part) => (!saved || conflicting.value.includes(part) ? null : fingerprint(saved, part));
    return {
      // A file that is as it was saved is named by its hash, even if it was typed in.
      ...overlay(clean.value, draft, edited.value),
      base: Object.fromEntries(edited.value.map((part) => [part, base(part)])),
    };
  });

  const partsEditedIn = (from: Edits) =>
    bot.value ? (Object.keys(baseOf(from, bot.value)) as Part[]) : partsOf(from, clean.value);

  /** Return what is saved, with these edits on top. */
  const preview = (from: Edits) => overlay(clean.value, from, partsEditedIn(from));

  function apply(from: Edits) {
    const saved = bot.value;
    conflicting.value = partsEditedIn(from).filter(
      (part) => saved && baseOf(from, saved)[part] !== fingerprint(saved, part) && differs(from, saved, part),
    );
    Object.assign(draft, preview(from));
  }

  /** Merge in the bot as the server has it now. Return whether that changed anything in the editor. */
  function merge(latest: Bot): boolean {
    const [known, mine] = [bot.value, edits.value];
    if (known?.version === latest.version && sameDraft(known, latest)) return false;
    bot.value = latest;
    clean.value = draftOf(latest);
    apply(mine);
    return !sameDraft(mine, draft);
  }

  /** Resolve every conflict in favour of what is in the editor. */
  const resolveConflicts = () => void (conflicting.value = []);

  function takeTheirs() {
    Object.assign(draft, theirs.value);
    resolveConflicts();
  }

  const reset = () => apply({ ...clean.value, base: {} });

  return {
    bot,
    clean,
    draft,
    changed,
    conflict,
    theirs,
    edits,
    preview,
    apply,
    merge,
    resolveConflicts,
    takeTheirs,
    reset,
  };
}

export type DraftState = ReturnType<typeof createDraftState>;

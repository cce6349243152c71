/** The editor's files: which one is open, and adding, renaming and deleting them. */
import { createInjectionState } from "@vueuse/core";
import { computed, shallowRef, watch } from "vue";
import type { Schemas } from "@/shared/api/types";
import type { Code } from "../draft";
import { fileAt, sizeOf, type BotFile } from "./contents";
import { checkNewPaths, checkSize, ENTRY, isWithin } from "./layout";

export function createFileList(draft: Code, languages: Schemas["Language"][]) {
  const entryNameOf = ({ language }: Pick<Code, "language">) =>
    languages.find(({ name }) => name === language)?.entry_point ?? language;
  const entryName = computed(() => entryNameOf(draft));
  const files = computed((): BotFile[] => [{ path: ENTRY, text: draft.source }, ...draft.files]);
  const totalBytes = computed(() => files.value.reduce((sum, file) => sum + sizeOf(file), 0));

  const chosen = shallowRef(ENTRY);
  /** The open file. It is the entry point once the chosen one is gone. */
  const current = computed(() => fileAt(draft.files, chosen.value) ?? { path: ENTRY, text: draft.source });
  const open = (path: string) => void (chosen.value = path);
  // A file that comes back must not take the place of the one that is being typed in.
  watch(current, ({ path }) => open(path));

  const identities = new Map<string, object>();

  /** Return an object that stands for a file across renames. Its undo history is kept under it. */
  function identityOf(path: string) {
    const identity = identities.get(path) ?? {};
    identities.set(path, identity);
    return identity;
  }

  const within = (target: string) => draft.files.filter(({ path }) => isWithin(path, target));
  const outside = (target: string) => draft.files.filter(({ path }) => !isWithin(path, target));
  const takenBy = (others: readonly BotFile[]) => [entryName.value, ...others.map(({ path }) => path)];

  function write(path: string, text: string) {
    if (path === ENTRY) draft.source = text;
    else draft.files = draft.files.map((file) => (file.path === path ? { path, text } : file));
  }

  function create(path: string) {
    checkNewPaths([path], takenBy(draft.files));
    checkSize(files.value.length + 1);
    draft.files = [...draft.files, { path, text: "" }];
    open(path);
  }

  /** Rename a file, or a folder with all that it holds. */
  function rename(from: string, to: string) {
    const moved = (path: string) => (isWithin(path, from) ? to + path.slice(from.length) : path);
    const paths = within(from).map(({ path }) => path);
    checkNewPaths(paths.map(moved), takenBy(outside(from)));
    const kept = paths.map((path) => [moved(path), identityOf(path)] as const);
    for (const path of paths) identities.delete(path);
    for (const [path, identity] of kept) identities.set(path, identity);
    draft.files = draft.files.map((file) => ({ ...file, path: moved(file.path) }));
    open(moved(chosen.value));
  }

  /** Delete a file, or a folder with all that it holds. */
  function remove(target: string) {
    for (const { path } of within(target)) identities.delete(path);
    draft.files = outside(target);
  }

  return {
    languages,
    entryNameOf,
    entryName,
    files,
    totalBytes,
    current,
    open,
    identityOf,
    within,
    write,
    create,
    rename,
    remove,
  };
}

const [provideFileList, injectFileList] = createInjectionState(createFileList);
export { provideFileList };

/** Give a part of the editor the files of its draft. */
export function useFileList() {
  const list = injectFileList();
  if (!list) throw new Error("Only the parts of the bot editor have files");
  return list;
}

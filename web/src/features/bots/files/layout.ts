/** The names and sizes that a bot's files may have. They repeat `botproject`, to refuse before anything is sent. */
import { refusal } from "./messages";

/** With the entry point. */
export const MAX_FILES = 200;
export const MAX_BYTES = 32 * 2 ** 20;
/** For a zip or a folder, with all in it that the server leaves out. */
export const MAX_ARCHIVE_MEGABYTES = 64;
export const MAX_ARCHIVE_ENTRIES = 20_000;
const MAX_PATH_BYTES = 200;
const MAX_DEPTH = 10;

/** Stands for the entry point's path, whose name changes with the language. */
export const ENTRY = "";

const LEFT_OUT_NAME = /^(\.(?!\.?$).*|__macosx|__pycache__|node_modules|venv|thumbs\.db|desktop\.ini|a\.out|icon\r)$/i;
const LEFT_OUT_ENDING = /(\.(pyc|class|o|obj|gch|exe|pdb|ilk|dsym|egg-info|iml)|~)$/i;
const UNUSABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\\:*?"<>|]/u;
const RESERVED = /^(con|prn|aux|nul|com[1-9]|lpt[1-9])(\.|$)|[. ]$/i;

/** The names whose presence shows that a folder is an environment or build output. */
export const TOOL_FOLDER_MARKS = ["pyvenv.cfg", "conda-meta", "CMakeCache.txt", "CACHEDIR.TAG"];

/** Whether a file or folder of this name is hidden or made by a tool, and so no part of a bot. */
export const isLeftOut = (name: string) => LEFT_OUT_NAME.test(name) || LEFT_OUT_ENDING.test(name);

export const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);

/** Whether `path` is the file `target`, or lies in the folder `target`. */
export const isWithin = (path: string, target: string) => `${path}/`.startsWith(`${target}/`);

/** Tidy a path as people type it: with Windows or full-width slashes, stray spaces or a leading `./`. */
export const tidyPath = (typed: string) =>
  typed
    .normalize("NFC")
    .split(/[/\\／]/)
    .map((part) => part.trim())
    .join("/")
    .replace(/^\.\//, "");

function checkPath(path: string) {
  const parts = path.split("/");
  const [character, leftOut] = [UNUSABLE.exec(path)?.[0], parts.find(isLeftOut)];
  if (path.startsWith("/") || parts.includes("..")) throw refusal("outside", { path });
  if (character) throw refusal("character", { path, character: JSON.stringify(character) });
  if (parts.some((part) => ["", "."].includes(part.trim()))) throw refusal("emptyPart", { path });
  if (leftOut) throw refusal("leftOut", { name: leftOut });
  const reserved = parts.find((part) => RESERVED.test(part));
  if (reserved) throw refusal("reserved", { name: reserved });
  if (new Blob([path]).size > MAX_PATH_BYTES || parts.length > MAX_DEPTH)
    throw refusal("longPath", { path: path.slice(0, 80), bytes: MAX_PATH_BYTES, levels: MAX_DEPTH });
}

/** Throw unless each new path is valid, and can lie beside the others on a system that ignores letter case. */
export function checkNewPaths(added: string[], existing: string[]) {
  const taken = [...existing];
  for (const path of added) {
    checkPath(path);
    const key = path.toLowerCase();
    const other = taken.find((each) => isWithin(each.toLowerCase(), key) || isWithin(key, each.toLowerCase()));
    if (other) throw refusal(other === path ? "exists" : "clash", { path, other });
    taken.push(path);
  }
}

export const tooManyFiles = () => refusal("tooMany", { limit: MAX_FILES });
export const tooManyBytes = () => refusal("tooLarge", { limit: MAX_BYTES / 2 ** 20 });

export function checkSize(files: number, bytes = 0) {
  if (files > MAX_FILES) throw tooManyFiles();
  if (bytes > MAX_BYTES) throw tooManyBytes();
}

/** Brings files, folders and zip archives into the draft. It asks before it replaces unsaved work. */
import { createInjectionState } from "@vueuse/core";
import { computed, ref } from "vue";
import { useAttempt } from "@/shared/api/attempt";
import { api, fileBody, unwrap } from "@/shared/api/client";
import { clientError } from "@/shared/api/errors";
import { useCanceller } from "@/shared/waiting/cancel";
import { codeOf, pathsOf, sameFile, type Code } from "../draft";
import type { createEditing } from "../editing";
import { msg as botsMsg } from "../messages";
import { refusal } from "./messages";
import { sizeOf, storeContent, type StoredFile } from "./contents";
import { unixLines } from "./decodeText";
import type { createFileList } from "./fileList";
import {
  checkNewPaths,
  checkSize,
  ENTRY,
  MAX_ARCHIVE_ENTRIES,
  MAX_ARCHIVE_MEGABYTES,
  tooManyBytes,
  tooManyFiles,
} from "./layout";
import { withoutTopFolder, type Picked } from "./picked";
import { MAX_SOURCE_KILOBYTES, readSourceFile } from "./sourceFile";

type Ask = (question: { title: string; text: string; yes: string }) => Promise<boolean> | undefined;

const bytesOf = (picked: Picked[]) => picked.reduce((sum, { content }) => sum + content.size, 0);
const zipIn = ([first, ...rest]: Picked[]) =>
  first && !rest.length && /^[^/]*\.zip$/i.test(first.path) ? first.content : undefined;

function folderBody(picked: Picked[]) {
  if (picked.length > MAX_ARCHIVE_ENTRIES) throw tooManyFiles();
  if (bytesOf(picked) > MAX_ARCHIVE_MEGABYTES * 2 ** 20) throw tooManyBytes();
  const form = new FormData();
  for (const { path, content } of withoutTopFolder(picked)) form.append("files", content, path);
  return { body: form };
}

function createUploads(editing: ReturnType<typeof createEditing>, list: ReturnType<typeof createFileList>, ask: Ask) {
  const { draft, clean, holdsOwnCode } = editing;
  const { busy, problem, attempt } = useAttempt();
  const asking = ref(false);
  const uploading = computed(() => busy.value && !asking.value);
  const { signal, cancel } = useCanceller();
  const extensions = [...list.languages.map(({ extension }) => extension), ".zip"].join(", ");
  const isEntryPoint = ({ path }: Picked) =>
    list.languages.some(({ entry_point }) => entry_point.toLowerCase() === path.toLowerCase());
  /** The server takes a folder's `main` file for the entry point too. */
  const isMain = ({ path }: Picked) =>
    list.languages.some(({ extension }) => path.toLowerCase() === `main${extension}`);

  /** List the files whose unsaved changes `next` would lose. */
  function unsavedIn(next: Code) {
    const entry = holdsOwnCode() && draft.source !== clean.value.source && draft.source !== next.source;
    const lost = pathsOf(draft).filter((path) => !sameFile(draft, clean.value, path) && !sameFile(draft, next, path));
    return entry ? [list.entryName.value, ...lost] : lost;
  }

  /** Change the draft, if nothing unsaved is lost or the user agrees. Another tab may save while they decide. */
  async function replace(change: () => Partial<Code>) {
    const lost = unsavedIn({ ...codeOf(draft), ...change() });
    const names = lost.slice(0, 5).join(", ") + (lost.length > 5 ? ", …" : "");
    const text = botsMsg("editor.replaceText", { names });
    asking.value = lost.length > 0;
    const agreed =
      !asking.value || (await ask({ title: botsMsg("editor.replace"), text, yes: botsMsg("editor.replaceYes") }));
    asking.value = false;
    if (agreed) Object.assign(draft, change());
    return agreed;
  }

  async function readEntryPoint({ content }: Picked) {
    const program = await readSourceFile(content, list.languages);
    if (program === "tooLarge") throw clientError("state.tooLarge", { limit: `${MAX_SOURCE_KILOBYTES} KB` });
    if (typeof program === "string") throw clientError(`source.${program}`, { extensions });
    return program;
  }

  async function readBot(picked: Picked[]): Promise<Partial<Code>> {
    const [first, zip] = [picked[0], zipIn(picked)];
    if (!first) throw refusal("nothing");
    if (!zip && picked.length === 1 && !first.path.includes("/")) return readEntryPoint(first);
    const body = zip ? fileBody(zip, MAX_ARCHIVE_MEGABYTES) : folderBody(picked);
    const { language, source, files } = await unwrap(
      api.POST("/api/v1/bot-files/import", { ...body, signal: signal() }),
    );
    return { language, source: unixLines(source), files };
  }

  /** Make a zip or a folder the whole bot, or one source file its entry point. */
  async function replaceBot(picked: Picked[]) {
    const code = await readBot(picked);
    if (await replace(() => code)) list.open(ENTRY);
  }

  /** Put files beside the bot's own, in place of those that have the same paths. */
  async function addFiles(picked: Picked[]) {
    const entry = picked.find(isEntryPoint);
    const program = entry && (await readEntryPoint(entry));
    const others = picked.filter((each) => each !== entry);
    const paths = others.map(({ path }) => path);
    const kept = () => draft.files.filter(({ path }) => !paths.includes(path));
    const staying = [{ path: list.entryNameOf(program ?? draft), text: (program ?? draft).source }, ...kept()];
    checkSize(
      staying.length + others.length,
      staying.reduce((sum, file) => sum + sizeOf(file), bytesOf(others)),
    );
    checkNewPaths(
      paths,
      staying.map(({ path }) => path),
    );

    const [stored, uploading]: [StoredFile[], AbortSignal] = [[], signal()];
    for (const { path, content } of others) stored.push(await storeContent(path, content, uploading));
    if (await replace(() => ({ ...program, files: [...kept(), ...stored] }))) list.open(paths[0] ?? ENTRY);
  }

  /** A zip, or a folder with an entry point, is a whole bot. Anything else is added, to `folder` if one is given. */
  function add(picked: Picked[], folder?: string) {
    if (!picked.length) throw refusal("nothing");
    if (folder) return addFiles(picked.map((each) => ({ ...each, path: `${folder}/${each.path}` })));
    const inside = withoutTopFolder(picked);
    return zipIn(picked) || (inside !== picked && inside.some((each) => isEntryPoint(each) || isMain(each)))
      ? replaceBot(picked)
      : addFiles(picked);
  }

  return { busy, uploading, problem, extensions, attempt, cancel, replace, replaceBot, add };
}

const [provideUploads, injectUploads] = createInjectionState(createUploads);
export { provideUploads };

/** Give a part of the editor the means to upload into its draft. */
export function useUploads() {
  const uploads = injectUploads();
  if (!uploads) throw new Error("Only the parts of the bot editor take uploads");
  return uploads;
}

/** Reads the files and folders that the user has chosen or dropped. */
import { isLeftOut, isWithin, MAX_ARCHIVE_ENTRIES, TOOL_FOLDER_MARKS, tooManyFiles } from "./layout";

export interface Picked {
  /** With the name of the chosen folder, if there is one. */
  path: string;
  content: File;
}

/** List the folders on a path that hold one of the marks of a tool's folder. */
const toolFoldersOn = ({ path }: Picked) =>
  path
    .split("/")
    .flatMap((name, depth, names) => (TOOL_FOLDER_MARKS.includes(name) ? names.slice(0, depth).join("/") : []));

/** Leave out the hidden files and those of tools. The one file or folder that was chosen may have any name. */
export function fromChooser(files: FileList): Picked[] {
  const picked = [...files].map((content) => ({
    path: (content.webkitRelativePath || content.name).normalize("NFC"),
    content,
  }));
  const toolFolders = [...new Set(picked.flatMap(toolFoldersOn))];
  const chosenDepth = files.length === 1 || files[0]?.webkitRelativePath ? 1 : 0;
  return picked.filter(
    ({ path }) =>
      !path.split("/").slice(chosenDepth).some(isLeftOut) && !toolFolders.some((folder) => isWithin(path, folder)),
  );
}

async function childrenOf(folder: FileSystemDirectoryEntry) {
  const [reader, children] = [folder.createReader(), [] as FileSystemEntry[]];
  for (;;) {
    // A call gives at most a hundred entries.
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (!batch.length) return children;
    if (children.push(...batch) > MAX_ARCHIVE_ENTRIES) throw tooManyFiles();
  }
}

/** Read what was dropped. Call it during the event, after which the browser withdraws the items. */
export async function fromDrop({ items, files }: DataTransfer): Promise<Picked[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return fromChooser(files);
  const picked: Picked[] = [];

  async function visit(entry: FileSystemEntry) {
    if (entry.isDirectory) {
      const children = await childrenOf(entry as FileSystemDirectoryEntry);
      if (children.some(({ name }) => TOOL_FOLDER_MARKS.includes(name))) return;
      for (const child of children) if (!isLeftOut(child.name)) await visit(child);
      return;
    }
    const content = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    picked.push({ path: entry.fullPath.slice(1).normalize("NFC"), content });
    if (picked.length > MAX_ARCHIVE_ENTRIES) throw tooManyFiles();
  }

  for (const entry of entries) if (entries.length === 1 || !isLeftOut(entry.name)) await visit(entry);
  return picked;
}

/** Take off the folders that hold all the files. */
export function withoutTopFolder(picked: Picked[]): Picked[] {
  const top = /^[^/]*\//.exec(picked[0]?.path ?? "")?.[0];
  if (!top || !picked.every(({ path }) => path.startsWith(top))) return picked;
  return withoutTopFolder(picked.map((each) => ({ ...each, path: each.path.slice(top.length) })));
}

/** Arranges paths as the rows of a tree. */

export interface Row {
  path: string;
  name: string;
  /** The folders that hold it, outermost first. */
  parents: string[];
  isFolder: boolean;
}

const byName = new Intl.Collator(undefined, { numeric: true }).compare;

/** List each folder's files and then its folders, by name. */
export function treeRows(paths: string[], parents: string[] = []): Row[] {
  const prefix = parents.length ? `${parents.at(-1)}/` : "";
  const inside = paths.filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length));
  const files = inside.filter((rest) => !rest.includes("/"));
  const folders = new Set(inside.flatMap((rest) => /^[^/]+(?=\/)/.exec(rest)?.[0] ?? []));
  const row = (name: string, isFolder: boolean) => ({ path: prefix + name, name, parents, isFolder });
  return [
    ...files.sort(byName).map((name) => row(name, false)),
    ...[...folders].sort(byName).flatMap((name) => [row(name, true), ...treeRows(paths, [...parents, prefix + name])]),
  ];
}

/** Offers a file as a download. */

/** How long a blob's URL lives. Safari reads the blob only after the user has confirmed the download. */
const KEEP_URL_MS = 60_000;

export function saveFile(name: string, content: Blob) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

export function saveJson(name: string, value: unknown) {
  saveFile(name, new Blob([JSON.stringify(value)], { type: "application/json" }));
}

/** Where to go after logging in. Browsers read `//host`, `/\host` and `/<tab>/host` as another site. */
export function returnPath(next: unknown): string {
  return typeof next === "string" && /^\/(?![/\\\s])/.test(next) ? next : "/";
}

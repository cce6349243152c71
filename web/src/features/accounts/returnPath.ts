/** Checks the `next` parameter of the login and sign-up pages. */

/** Return the local path to open after login. Browsers read `//host`, `/\host` and `/<tab>/host` as another site. */
export function returnPath(next: unknown): string {
  return typeof next === "string" && /^\/(?![/\\\s])/.test(next) ? next : "/";
}

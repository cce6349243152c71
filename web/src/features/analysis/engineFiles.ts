/** Finds the engines' files, and keeps them on this device for use offline. */

const CACHE = "kob-engines";
const files = import.meta.glob<string>("../../../../games/*/engine.wasm", {
  query: "?url&no-inline",
  import: "default",
  eager: true,
});
const urlOf = (game: string) => files[`../../../../games/${game}/engine.wasm`];

/** There is no cache storage on plain http, and a private window may refuse it. */
const withCaches = async <Result>(use: () => Promise<Result>) =>
  window.caches ? use().catch(() => undefined) : undefined;

/** Fetch a game's engine, from this device if it is kept here. */
export async function fetchEngine(game: string): Promise<Response> {
  const url = urlOf(game);
  if (!url) throw new Error(`${game} has no engine`);
  return (await withCaches(() => caches.match(url))) ?? fetch(url);
}

/** Keep this release's engines, and drop those of others. A failure, as while offline, changes nothing. */
export const keepEngines = () =>
  withCaches(async () => {
    const cache = await caches.open(CACHE);
    const wanted = Object.values(files).map((url) => new URL(url, location.href).href);
    const kept = (await cache.keys()).map((request) => request.url);
    await cache.addAll(wanted.filter((url) => !kept.includes(url)));
    await Promise.all(kept.filter((url) => !wanted.includes(url)).map((url) => cache.delete(url)));
  });

/** Whether `keepEngines` has been called on this device, by any release. */
export const keepsEngines = () => withCaches(() => caches.has(CACHE));

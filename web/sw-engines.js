/**
 * The part of the service worker that keeps the engines for use offline. The build puts their paths before it.
 * They are not precached, since a first visit must load none. Once a page has asked, every update fetches its own.
 */
/* global ENGINES, addEventListener, caches, fetch, URL */
const CACHE = "kob-engines";
const pathOf = (request) => new URL(request.url).pathname;

async function keepEngines() {
  const cache = await caches.open(CACHE);
  const kept = (await cache.keys()).map(pathOf);
  await cache.addAll(ENGINES.filter((path) => !kept.includes(path)));
}

async function dropOtherEngines() {
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) if (!ENGINES.includes(pathOf(request))) await cache.delete(request);
}

const ifKept = (change) => (event) => event.waitUntil(caches.has(CACHE).then((kept) => kept && change()));

addEventListener("message", (event) => event.data === "keep-engines" && event.waitUntil(keepEngines()));
addEventListener("install", ifKept(keepEngines));
addEventListener("activate", ifKept(dropOtherEngines));
addEventListener("fetch", (event) => {
  if (!ENGINES.includes(pathOf(event.request))) return;
  event.respondWith(caches.match(event.request, { ignoreVary: true }).then((kept) => kept ?? fetch(event.request)));
});

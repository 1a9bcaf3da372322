/**
 * The service worker. It answers from the device first, and keeps whatever passes.
 *
 * A file is named after its content, and a page is kept under its version, so no page meets another version's files.
 * A new version takes over only once it has fetched its own copy of all that the device held.
 */

import { watchLine } from "../silence.js";

/** @import { Keeping } from "../messages.ts" */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
const HOME = "index.html";
const { version, pages, sizes } = MANIFEST;

const WHOLE_PAGE = new RegExp(`${version}.*</html>`, "s"); // whatever its host has added to it

const shelf = () => caches.open(`jeux:${ROOT}`);

/** @param {string} address */
const pathOf = (address) =>
  address
    .slice(ROOT.length)
    .replace(/[?#].*/, "")
    .replace(/(^|\/)$/, `$1${HOME}`);
/** @param {string} path */
const keyOf = (path) => ROOT + (path in pages ? `${path}?${version}` : path);
/** What stays the same from one version to the next. @param {string} path */
const stemOf = (path) => path.replace(/-[0-9a-f]+\./, ".");
/** A page comes after its files. @param {string} path */
const withNeeds = (path) => [...(pages[path] ?? []), path];
const held = async () => (await (await shelf()).keys()).map(({ url }) => url);

/** Gives whether it was this version's, and not another's or a school filter's. @param {string} path @param {Response} response */
async function put(path, response) {
  const body = await response.blob();
  const isWhole = path in pages ? WHOLE_PAGE.test(await body.text()) : body.size === sizes[path];
  if (!response.ok || !isWhole) return false;
  await (await shelf()).put(keyOf(path), new Response(body, { headers: { "Content-Type": body.type } }));
  return true;
}

/** A download that fails if the line falls silent. @param {string} path @param {RequestCache} cache */
async function watched(path, cache) {
  const { signal, heard, end } = watchLine();
  const response = await fetch(ROOT + path, { cache, signal });
  /** @type {Transformer<Uint8Array, Uint8Array>} */
  const listener = {
    transform(chunk, onward) {
      heard();
      onward.enqueue(chunk);
    },
    flush: end,
  };
  return new Response(response.body?.pipeThrough(new TransformStream(listener)), response);
}

/** @param {string} path @returns {Promise<Keeping["keep"]["gets"]>} */
async function keep(path) {
  try {
    if (await (await shelf()).match(keyOf(path))) return "kept";
    const isKept = await put(path, await watched(path, path in pages ? "no-cache" : "force-cache"));
    return isKept || (await put(path, await watched(path, "reload"))) ? "kept" : "unreachable";
  } catch (error) {
    return error instanceof Error && error.name === "QuotaExceededError" ? "full" : "unreachable";
  }
}

async function install() {
  const stems = new Set([HOME, ...(await held()).map((key) => stemOf(pathOf(key)))]);
  const wanted = Object.keys(sizes).filter((path) => stems.has(stemOf(path)));
  for (const path of new Set(wanted.flatMap(withNeeds))) {
    if ((await keep(path)) !== "kept") throw new Error(`${path} could not be kept`);
  }
  await worker.skipWaiting();
}

/** Other versions' files go once no page can want them, and no worker is fetching them. */
async function sweep() {
  const windows = await worker.clients.matchAll();
  if (windows.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  const [cache, current] = [await shelf(), new Set(Object.keys(sizes).map(keyOf))];
  for (const key of await held()) if (!current.has(key)) await cache.delete(key);
}

/** @param {Keeping["lacking"]["asks"]} asker @returns {Promise<Keeping["lacking"]["gets"]>} */
async function lacking({ page, version: theirs }) {
  if (theirs === version) await sweep();
  const keys = new Set(await held());
  const wanted = page ? withNeeds(pathOf(page)) : [...Object.keys(pages).flatMap(withNeeds), ...Object.keys(sizes)];
  return [...new Set(wanted)]
    .filter((path) => path in sizes && !keys.has(keyOf(path)))
    .map((path) => [path, sizes[path]]);
}

/** @param {FetchEvent} event @param {string} path */
async function answer(event, path) {
  const kept = await caches.match(keyOf(path), { cacheName: `jeux:${ROOT}` }).catch(() => undefined);
  if (kept) return kept;
  const response = await fetch(event.request).catch(() =>
    event.request.mode === "navigate" ? absent() : Response.error(),
  );
  if (response.ok && path in sizes) event.waitUntil(put(path, response.clone()).catch(() => false));
  return response;
}

function absent() {
  const style = pages[HOME].find((path) => path.endsWith(".css"));
  const page = `<!DOCTYPE html><html lang="fr"><meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Pas de connexion</title><link rel="stylesheet" href="${ROOT}${style}">
    <body class="jeux"><main class="jeux-plain"><h1>Pas de connexion</h1>
    <p>Cette page n’est pas encore sur cet appareil. Choisis un jeu déjà ouvert ici, ou reviens avec Internet.</p>
    <a class="jeux-button" href="${ROOT}${HOME}">Tous les jeux</a></main>`;
  return new Response(page, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  const { data, ports } = event;
  event.waitUntil(
    (data.kind === "keep" ? keep(data.path) : lacking(data)).then((reply) => ports[0].postMessage(reply)),
  );
});
worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(ROOT)) return;
  const path = pathOf(url);
  if (`${path}/${HOME}` in pages) event.respondWith(Response.redirect(`${ROOT}${path}/${new URL(url).search}`));
  else if (path in sizes || /^fichiers\/|\.txt$/.test(path)) event.respondWith(answer(event, path));
});

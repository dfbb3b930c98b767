// Keeps one whole version of the site. `make site` puts that version's name and files in here.

/** @type {{version: string, files: Record<string, string>}} Each file with its hash. */
const { version, files } = JSON.parse("BUILD");

const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
// Several clubs' sites may share one origin.
const PREFIX = `longgang ${scope} `;
const INDEX = new URL("index.html", scope).href;

/** All or nothing: if any file is missing or wrong, the version that is in use stays. */
async function download() {
  const index = await (await fetch(INDEX, { cache: "no-cache" })).text();
  // A host may add to a page, so it has no hash.
  if (!index.includes(version)) throw new Error("index.html is of another version");
  const cache = await caches.open(PREFIX + version);
  const requests = Object.entries(files).map(
    ([path, integrity]) => new Request(new URL(path, scope), { integrity, cache: "no-cache" }),
  );
  await cache.addAll(requests);
  await cache.put(INDEX, new Response(index, { headers: { "Content-Type": "text/html" } }));
}

/** A browser that is short of space may drop the cache and keep this worker. */
async function isWhole() {
  const kept = await (await caches.open(PREFIX + version)).keys();
  if (kept.length > Object.keys(files).length) return true;
  return download().then(
    () => true,
    () => false,
  );
}

/** Another tab may still be running the version before, and may yet need its files. */
async function takeOver() {
  await worker.clients.claim();
  if ((await worker.clients.matchAll()).length > 1) return;
  const old = (await caches.keys()).filter(
    (name) => name.startsWith(PREFIX) && name !== PREFIX + version,
  );
  await Promise.all(old.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const isIndex = [scope, INDEX].includes(request.url.split(/[?#]/)[0]);
  const own = await caches.match(isIndex ? INDEX : request, {
    cacheName: PREFIX + version,
    ignoreVary: true,
  });
  return own ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(download()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (/** @type {any} */ event) => {
  if (event.data === "update") worker.skipWaiting();
  else event.waitUntil(isWhole().then((whole) => event.ports[0].postMessage(whole)));
});
worker.addEventListener("fetch", (/** @type {any} */ event) =>
  event.respondWith(answer(event.request)),
);

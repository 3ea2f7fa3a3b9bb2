// Keeps one whole version of the site, for use with no network. The build fills in the version, and
// each file's name and hash.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other copies of the game on the same host have caches of their own.
const OURS = `fourfall ${worker.registration.scope} `;
const CACHE = `${OURS}{version}`;
/** @type {[name: string, integrity: string][]} */
const FILES = JSON.parse('{files}');

/** All or nothing: a file from another version fails its hash, and the old version stays. */
async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map(([name, integrity]) => new Request(name, { integrity, cache: "no-cache" })));
  await worker.skipWaiting();
}

/**
 * A page that is still open may yet ask for its own version's files, so the old files stay until
 * the only page is of this version. Each page says which files it needs.
 * @param {string[]} needed
 */
async function dropOldVersions(needed) {
  const { installing, waiting } = worker.registration;
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const ours = pages.filter(({ url }) => url.startsWith(worker.registration.scope));
  if (ours.length > 1 || installing || waiting || !needed.every((file) => FILES.some(([name]) => name === file))) return;
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

/** @param {Request} request */
function isForAServer({ url }) {
  const { scope } = worker.registration;
  return !url.startsWith(scope) || /^(api\/|socket|healthz)/.test(url.slice(scope.length));
}

/** The page comes from this version. Any other file is named after its contents, so any copy will do. @param {FetchEvent} event */
async function respond(event) {
  const address = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (address !== worker.registration.scope) {
    const { request } = event;
    return (await caches.match(request, { cacheName: CACHE })) ?? (await caches.match(request)) ?? fetch(request);
  }
  return (await caches.match(address, { cacheName: CACHE })) ?? fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => isForAServer(event.request) || event.respondWith(respond(event)));
worker.addEventListener("message", (event) => event.waitUntil(dropOldVersions(event.data)));

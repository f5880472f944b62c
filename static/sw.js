// Keeps one whole release for offline play. The build fills in RELEASE: its id, and its files.
// Files with a hash in their path never change. The rest are the pages, which name a release.
// A game's networks are kept only once it has been chosen, and from then on in every release.
const RELEASE = {{release}};

const PREFIX = `euchre3:${new URL(registration.scope).pathname}:`;
const CACHE = PREFIX + RELEASE.id;
const INDEX = "index.html";
const address = (path) => new URL(path, registration.scope).href;
const HASHED = Object.keys(RELEASE.hashed);
const NETWORKS = /assets\/networks-([\w-]+)-\w+\.bin$/;
const PAGES = new Set([INDEX, ...RELEASE.pages].map(address));

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function fromAnyRelease(url) {
  for (const cacheName of await ourCaches()) {
    const response = await caches.match(url, { cacheName });
    if (response) return response;
  }
}

async function download(path, options) {
  const response = await fetch(address(path), options);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // A response that was redirected, as some hosts do for .html, can't answer a navigation.
  return response.redirected ? new Response(response.body, response) : response;
}

/** List the variants whose networks any release has kept. */
async function variantsKept() {
  const variants = [];
  for (const cacheName of await ourCaches()) {
    const urls = (await (await caches.open(cacheName)).keys()).map(({ url }) => url);
    const kept = urls.flatMap((url) => url.match(NETWORKS)?.[1] ?? []);
    // A whole release with no such file had these networks in with its code.
    const builtIn = kept.length === 0 && urls.includes(address(INDEX));
    variants.push(...(builtIn ? ["cutthroat", "exchange"] : kept));
  }
  return variants;
}

/** Fetch what the cache lacks. The index goes in last, so a cache that has it is whole. */
async function fill(chosen = []) {
  const variants = [RELEASE.defaultVariant, ...(await variantsKept()), ...chosen];
  const isWanted = (path) => !NETWORKS.test(path) || variants.includes(path.match(NETWORKS)[1]);
  const cache = await caches.open(CACHE);
  const lacks = async (path) => !(await cache.match(address(path)));
  for (const path of HASHED.filter(isWanted)) {
    if (!(await lacks(path))) continue;
    const integrity = RELEASE.hashed[path];
    const response = (await fromAnyRelease(address(path)))
      ?? (await download(path, { integrity })
        .catch(() => download(path, { integrity, cache: "reload" })));
    await cache.put(address(path), response);
  }
  for (const path of [...RELEASE.pages, INDEX]) {
    if (!(await lacks(path))) continue;
    const response = await download(path, { cache: "no-cache" });
    if (path === INDEX && !(await response.clone().text()).includes(RELEASE.id)) {
      throw new Error("The server's page belongs to another release.");
    }
    await cache.put(address(path), response);
  }
}

/** Keep the release before this one too: a page that is still open may yet ask for its files. */
async function tidy() {
  let kept = false;
  for (const cacheName of (await ourCaches()).reverse()) {
    if (cacheName === CACHE) continue;
    if (!kept && (await caches.match(address(INDEX), { cacheName }))) kept = true;
    else await caches.delete(cacheName);
  }
}

async function answer(request) {
  const url = new URL(request.url);
  url.search = url.hash = "";
  const path = url.href === registration.scope ? address(INDEX) : url.href;
  const cached = PAGES.has(path)
    ? await caches.match(path, { cacheName: CACHE })
    : await fromAnyRelease(path);
  if (cached) return cached;
  const response = await fetch(request);
  // Kept only once it has been asked for, so that a table can be opened with no network.
  if (response.ok && path.startsWith(address(RELEASE.onRequest))) {
    await caches.open(CACHE).then((cache) => cache.put(path, response.clone())).catch(() => {});
  }
  return response;
}

addEventListener("install", (event) => event.waitUntil(fill().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(tidy().then(() => clients.claim())));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(registration.scope)) {
    event.respondWith(answer(event.request));
  }
});
// Asked when a game is chosen, and on every visit, which mends a cache that the browser has thinned.
addEventListener("message", (event) => {
  const tell = (complete) => event.source.postMessage({ release: RELEASE.id, complete });
  event.waitUntil(fill(event.data.variants).then(() => tell(true), () => tell(false)));
});

/**
 * Keeps one whole release of the site. A release is cached completely or not at all, each file checked
 * against its hash, and pages are served from that one cache. So old and new files never mix.
 */
declare const self: ServiceWorkerGlobalScope;
/** The build writes this in front of the script: each file's address and hash. */
declare const TOCCAT_RELEASE: { name: string; files: Record<string, string> };

const { scope } = self.registration;
const FAMILY = `toccat ${scope} `;
const CACHE = FAMILY + TOCCAT_RELEASE.name;
const AT_ONCE = 4;

async function store(cache: Cache, address: string, integrity: string): Promise<void> {
  const url = new URL(address, scope);
  // The browser's own copy will do if its hash is right.
  const response = await fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  // A response that came by a redirect may not be given to a navigation.
  await cache.put(url, response.redirected ? new Response(response.body, response) : response);
}

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  const files = Object.entries(TOCCAT_RELEASE.files).values();
  const work = async () => {
    for (const [address, integrity] of files)
      if (!(await cache.match(new URL(address, scope)))) await store(cache, address, integrity);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const url = new URL(request.url);
  const address = url.origin + url.pathname.replace(/index\.html$/, "");
  const cache = await caches.open(CACHE);
  const found = await cache.match(address, { ignoreVary: true });
  if (found) return found;
  if (await cache.match(`${address}/`, { ignoreVary: true }))
    return Response.redirect(`${address}/${url.search}`);
  return fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.data === "take over" && self.skipWaiting());
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope))
    event.respondWith(respond(event.request));
});

export {};

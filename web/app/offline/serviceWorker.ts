// Lets the site be reloaded, or opened again, with no network. The page comes from the server whenever that answers,
// so a rebuilt site shows at once.

/** Written in by the build. */
declare const BUILD: { readonly version: string; readonly assets: readonly string[] };

// TypeScript's types for a service worker cannot be loaded beside those of the DOM.
interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate" | "fetch", listener: (event: WorkerEvent) => void): void;
};

/** How long a silent server is waited for. */
const TIMEOUT_MS = 3000;
const PAGE = "index.html";

const { scope } = self.registration;
// One origin may hold several copies of the site, and other programs' caches.
const prefix = `scalarscope ${scope} `;
const cacheName = prefix + BUILD.version;

const cached = (address: string) => caches.match(address, { cacheName, ignoreVary: true });

async function store(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll([
    new Request(PAGE, { cache: "no-cache" }),
    ...BUILD.assets.map((path) => new Request(path, { cache: "force-cache" })),
  ]);
  // Open pages of the previous build have their files in memory, so they need not be waited for.
  await self.skipWaiting();
}

async function dropOlderBuilds(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
}

async function page(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const silence = new Promise<undefined>((resolve) => setTimeout(resolve, TIMEOUT_MS));
  const response = await Promise.race([fresh.catch(() => undefined), silence]);
  if (response && response.status < 500) return response;
  const kept = await cached(PAGE);
  // A new response, since one that was redirected, as from index.html to its folder, may not answer a navigation.
  return kept ? new Response(kept.body, kept) : fresh;
}

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/s, "");
  if (path === "" || path === PAGE) event.respondWith(page(request));
  else if (BUILD.assets.includes(path)) event.respondWith(cached(path).then((kept) => kept ?? fetch(request)));
});

export {};

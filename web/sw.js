// Keeps one whole version of the site. The build fills in the three values below.
const VERSION = "{{build}}-{{hosting}}";
const HASHES = {{hashes}};
// Served from a checkout: the server is asked first, so that an edit shows on reload.
const LIVE = {{live}};

const FAMILY = `algarabia:${registration.scope}:`;
const CACHE = FAMILY + VERSION;

// A hashed name never changes its content, so a copy from an earlier version will do.
async function obtain(path, integrity) {
  const kept = path.startsWith("files/") && (await caches.match(path, { ignoreVary: true }));
  if (kept) return kept;
  const cache = path.startsWith("files/") ? "force-cache" : "no-cache";
  return fetch(path, { integrity, cache }).catch(() => fetch(path, { integrity, cache: "reload" }));
}

// Hosts may rewrite HTML, so the page is known by the version in it, not by a hash.
async function obtainPage() {
  const html = await (await fetch("./", { cache: "no-cache" })).text();
  if (!html.includes(VERSION)) throw new Error("The page is of another version.");
  return html;
}

// The page goes in last and any failure fails the install, so a version is whole or unused.
async function fill(entries) {
  const cache = await caches.open(CACHE);
  const keep = async ([path, integrity]) => {
    const response = await obtain(path, integrity);
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    await cache.put(path, response);
  };
  await Promise.all(entries.map(keep));
  if (await cache.match("./")) return;
  const headers = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": "frame-ancestors 'none'" };
  await cache.put("./", new Response(await obtainPage(), { headers }));
}

async function install() {
  await fill(Object.entries(HASHES));
  if (LIVE) await skipWaiting();
}

// A browser may evict any part of the cache. This tells a page whether all is there, and refills it.
let refilling = null;
async function check(port) {
  const kept = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  const has = (path) => kept.has(new URL(path, registration.scope).href);
  const missing = Object.entries(HASHES).filter(([path]) => !has(path));
  const isWhole = !missing.length && has("./");
  port.postMessage(isWhole);
  if (isWhole) return;
  refilling ??= fill(missing).then(() => true, () => false).finally(() => (refilling = null));
  port.postMessage(await refilling);
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  await clients.claim();
}

// Another tab may be in the middle of a game, and needs its own version's files.
async function update(asker) {
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const others = tabs.filter((tab) => tab.id !== asker.id && tab.url.startsWith(registration.scope));
  if (others.length) asker.postMessage("other tabs");
  else await skipWaiting();
}

// The browser keeps what it has compiled beside the copy that it compiled. That of the first visit
// is in the HTTP cache, and using it for as long as it lasts saves a third of the next start.
async function fromHttpCache(url) {
  const response = await fetch(url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
  return response?.ok ? response : null;
}

async function respond(request) {
  const url = new URL(request.url);
  url.pathname = url.pathname.replace(/\/index\.html$/, "/");
  const options = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  const kept = await caches.match(url, options);
  if (!kept) return fetch(request);
  if (url.pathname.endsWith(".asm.wasm")) return (await fromHttpCache(url)) ?? kept;
  return LIVE && request.mode === "navigate" ? fetch(request).catch(() => kept) : kept;
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => {
  if (event.data === "update") event.waitUntil(update(event.source));
  if (event.data === "check") event.waitUntil(check(event.ports[0]));
});
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(registration.scope)) event.respondWith(respond(event.request));
});

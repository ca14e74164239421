// Keeps the site working offline. The build puts RELEASE, RUNS_WASM and FILES in front of this.
// A release is stored whole or not at all, and a page names its assets by their hashes, so releases never mix.
const PREFIX = `trellis ${registration.scope} `;
const CACHE = PREFIX + RELEASE;
const PATIENCE_MILLISECONDS = 4000;
const isHashed = (file) => file.startsWith("assets/");

const download = async (file) => {
  const response = (isHashed(file) && (await caches.match(file))) || (await fetch(file, { cache: "no-cache" }));
  if (!response.ok) throw new Error(`${file} could not be stored`);
  // A copy, since a response that was redirected may not answer a navigation.
  return new Response(await response.blob(), response);
};

addEventListener("install", (event) => event.waitUntil((async () => {
  const files = FILES.filter((file) => RUNS_WASM || !file.endsWith(".wasm"));
  const responses = await Promise.all(files.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((file, i) => cache.put(file, responses[i])));
  await skipWaiting();
})()));

// The release before stays, for pages that are still open and may yet load a part of it.
addEventListener("activate", (event) => event.waitUntil((async () => {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
})()));

// A hall's network often hangs where it should fail, so the stored copy also answers after a wait.
const networkFirst = async (request, file) => {
  const stored = await caches.match(file, { cacheName: CACHE });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!stored) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, stored));
  return Promise.race([fresh.then((response) => (response.status < 500 ? response : stored), () => stored), late]);
};

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(registration.scope)) return;
  const file = request.url.slice(registration.scope.length).split(/[?#]/)[0] || "index.html";
  if (isHashed(file)) event.respondWith(caches.match(file).then((stored) => stored ?? fetch(request)));
  else if (FILES.includes(file)) event.respondWith(networkFirst(request, file));
});

// A site's service worker. It asks the network first for the page, so that new days come when they can. Any other file
// has an address that changes with its content, so a copy of it is always right.
const COPIES = `puzzles ${self.registration.scope}`;
const PATIENCE = 4000; // Milliseconds to wait for the page, where there is a copy.

async function answer(request) {
  const [copies, isPage] = [await caches.open(COPIES), request.mode === "navigate"];
  const address = isPage ? "index.html" : request;
  const copy = await copies.match(address);
  if (copy && !isPage) return copy;
  const fresh = fetch(request, { cache: "no-cache" }).then((response) => {
    if (response.ok && !isPage) copies.put(address, response.clone()); // The page keeps its own copy, once it has the rest.
    return response.ok || !copy ? response : copy;
  });
  if (!copy) return fresh;
  return Promise.race([fresh.catch(() => copy), new Promise((done) => setTimeout(done, PATIENCE, copy))]);
}

addEventListener("install", () => self.skipWaiting());
addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
addEventListener("fetch", (event) => {
  const path = event.request.url.replace(self.registration.scope, "");
  const isPage = event.request.mode === "navigate" && /^(index\.html)?([?#]|$)/.test(path);
  if (isPage || /^(data\/.*|style\.css)\?|^\w+-[0-9a-f]{8}\./.test(path)) event.respondWith(answer(event.request));
});

// Opens a sheet from this phone's copy when the server cannot be reached. The server's
// /service-worker.js defines SETTINGS and imports this. Taps, trays and streams are never answered
// here, and a page always comes from the server if it can.
//
// Each copy is a cache of its own, named by its stamp, with the page and the files that it uses.

const PATIENCE_MS = 6000;
const SHEET = new RegExp(SETTINGS.sheets);
const ENTRANCE = new RegExp(SETTINGS.entrances);
const CAMPAIGN = /^\/campaigns\/\d+\//;
// A static file's name holds a hash of its content, so a kept one is never out of date.
const HASHED = /^\/static\/.*\.[0-9a-f]{12}\./;
const pathOf = (url) => new URL(url).pathname;
const kept = (request) => caches.match(request, { ignoreVary: true });
let keeping = Promise.resolve();

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  if (event.data === "shut-out") return event.waitUntil(dropForbidden());
  // One at a time, so that an older state cannot overwrite a newer.
  keeping = keeping.catch(() => {}).then(() => keep(event.data));
  event.waitUntil(keeping);
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = pathOf(request.url);
  if (request.method !== "GET") return;
  if (request.mode === "navigate") {
    // Signing in, signing out and being shut out all end by opening a page. Asking must wait until
    // it has opened, or the answer to an old sign-in's cookie could delete the new one.
    event.waitUntil(self.clients.get(event.resultingClientId).then(dropForbidden));
    if (SHEET.test(path)) event.respondWith(serverOr(request, kept(path)));
    else if (ENTRANCE.test(path)) event.respondWith(serverOr(request, wayToCopy(path)));
    else if (CAMPAIGN.test(path)) event.respondWith(fetch(request).catch(() => backToCopy(path)));
  } else if (HASHED.test(path)) {
    event.respondWith(kept(request).then((file) => file ?? fetch(request)));
  } else if (request.destination === "image") {
    event.respondWith(fetch(request).catch(async () => (await kept(request)) ?? Response.error()));
  }
});

/** The server's answer or, if that is a fault or does not come in time, the spare. */
async function serverOr(request, finding) {
  const answer = fetch(request);
  const sound = answer.then((response) => response.status < 500).catch(() => false);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, false));
  const spare = finding.catch(() => null);
  return (await Promise.race([sound, late])) ? answer : ((await spare) ?? answer);
}

async function copies() {
  const found = (await caches.keys()).map(async (stamp) => {
    const cache = await caches.open(stamp);
    const path = (await cache.keys()).map(({ url }) => pathOf(url)).find((one) => SHEET.test(one));
    const page = path && (await cache.match(path));
    return page && { stamp, path, at: Number(page.headers.get("X-Kept-At")) };
  });
  return (await Promise.all(found)).filter(Boolean);
}

/** A redirect to the character that `path` names, or else to the latest of the user's own. */
async function wayToCopy(path) {
  const [campaign, character] = path.match(/\d+/g) ?? [];
  const fits = (copy) =>
    (!campaign || copy.path.match(/\d+/)[0] === campaign) &&
    (!character || copy.path.endsWith(`/${character}/`));
  const own = (copy) => copy.stamp.endsWith(":player");
  const [best] = (await copies()).filter(fits).sort((a, b) => own(b) - own(a) || b.at - a.at);
  return best && Response.redirect(best.path);
}

// Another tab of the campaign would end at the browser's error page, with no way back in an app.
const backToCopy = async (path) => (await wayToCopy(path.match(CAMPAIGN)[0])) ?? Response.error();

async function keep({ stamp, path, html, files, pictures }) {
  const cache = await caches.open(stamp);
  const had = (await cache.keys()).map(({ url }) => url);
  const missing = (urls) => [...new Set(urls)].filter((url) => !had.includes(url));
  const add = (url) => cache.add(new Request(url, { signal: AbortSignal.timeout(30000) }));
  // The page is kept only once it has all its scripts and styles.
  await Promise.all(missing(files.filter((url) => HASHED.test(pathOf(url)))).map(add));
  const headers = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": SETTINGS.policy,
    "X-Kept-At": Date.now(),
  };
  await cache.put(path, new Response(html, { headers }));
  await Promise.allSettled(missing(pictures).map(add));
  if (had.length) return;
  for (const copy of await copies()) {
    if (copy.path === path && copy.stamp !== stamp) await caches.delete(copy.stamp);
  }
}

// Out of reach of the server, what it last said stands.
async function dropForbidden() {
  const held = await caches.keys();
  if (!held.length) return;
  const response = await fetch(SETTINGS.allowed).catch(() => null);
  if (!response?.ok) return;
  const { stamps } = await response.json();
  await Promise.all(held.filter((one) => !stamps.includes(one)).map((one) => caches.delete(one)));
}

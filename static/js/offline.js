// Hands the service worker a copy of this sheet as it changes, and runs a sheet opened from one.

import { showInTray } from "./tray.js";

const banner = document.getElementById("no-signal");
const worker = navigator.serviceWorker;
// The copy takes each region as the server drew it, and none of what is being pressed or typed.
const copy = document.cloneNode(true);
const inCopy = (id) => copy.getElementById(id);
const stamp = () => `${banner.dataset.stamp}:${inCopy("nav").dataset.role}`;
const tell = async (message) => (await worker.ready).active.postMessage(message);
let keptAt = 0;
let timer;

function keep() {
  keptAt = Date.now();
  inCopy("no-signal").dataset.at = keptAt;
  tell({
    stamp: stamp(),
    path: location.pathname,
    html: `<!DOCTYPE html>${copy.documentElement.outerHTML}`,
    files: performance.getEntriesByType("resource").map((file) => file.name),
    pictures: [...document.querySelectorAll("#head img, .mark img")].map((image) => image.src),
  });
}

function keepSoon() {
  clearTimeout(timer);
  timer = setTimeout(keep, 50);
}

function showAge() {
  if (banner.hidden) return;
  const minutes = Math.floor((Date.now() - banner.dataset.at) / 60000);
  const [size, unit] = minutes < 90 ? [1, "minute"] : minutes < 2880 ? [60, "hour"] : [1440, "day"];
  const age = new Intl.RelativeTimeFormat("en").format(-Math.round(minutes / size), unit);
  banner.querySelector("b").textContent = minutes < 1 ? "a moment ago" : age;
}

// The stream brings the regions up to date, but only a reload brings a new release's scripts.
async function backInTouch() {
  banner.hidden = true;
  const { stamps } = await (await fetch(banner.dataset.allowed)).json();
  if (!stamps.includes(stamp())) location.reload();
}

function heard() {
  if (!document.body.dataset.link) return;
  if (!banner.hidden) backInTouch().catch(() => (banner.hidden = false));
  if (Date.now() - keptAt > 30000) keepSoon();
}

if (worker) {
  worker.register(banner.dataset.worker);
  inCopy("no-signal").hidden = false;
  inCopy("tray").open = false;
  for (const id of ["notices", "link-state"]) inCopy(id).replaceChildren();
  delete copy.body.dataset.link;
  // Scripts may set a style, but the content security policy refuses one in a page's source.
  for (const styled of copy.querySelectorAll("[style]")) styled.removeAttribute("style");
  if (banner.hidden) {
    keep();
    document.fonts.ready.then(keepSoon);
  }
  showAge();
  heard();
  setInterval(showAge, 20000);
  new MutationObserver(heard).observe(document.body, { attributeFilter: ["data-link"] });
  document.addEventListener("drawing", ({ detail: fresh }) => {
    if (!inCopy(fresh.id)) return;
    inCopy(fresh.id).replaceWith(copy.importNode(fresh, true));
    keepSoon();
  });
  document.addEventListener("shut-out", () => tell("shut-out"));
  // Every tray comes from the server, so one that is already in the page stands in for them all.
  document.addEventListener("htmx:confirm", (event) => {
    if (event.detail.target.id !== "tray-body" || (banner.hidden && navigator.onLine)) return;
    event.preventDefault();
    showInTray(document.getElementById("offline-tray").innerHTML);
  });
}

// The event stream that keeps this page current. After any gap, it catches up by reconnecting.

import { morph, parse } from "./morph.js";
import { linkState, notice, signIn, withdraw } from "./notices.js";

const SILENCE_MS = 25000; // The server speaks at least every ten seconds.
const LAG_MS = 2500;
const live = "live" in document.body.dataset;
const address = new URL(document.body.dataset.stream ?? location.href, location.href);
let seen = Number(document.body.dataset.live);
let source, timer, shutOut;
let failures = 0;

function connect() {
  hangUp();
  if (!live || document.hidden) return;
  const url = new URL(address);
  url.searchParams.set("live", seen);
  source = new EventSource(url);
  timer = setTimeout(lost, SILENCE_MS / 2);
  source.onmessage = (event) => {
    clearTimeout(timer);
    timer = setTimeout(lost, SILENCE_MS);
    failures = 0;
    linkState({ offline: false });
    if (shutOut) withdraw("shut");
    shutOut = null;
    document.body.dataset.link = "up";
    apply(JSON.parse(event.data));
  };
  source.onerror = () => {
    if (source.readyState === EventSource.CLOSED) askWhy();
    lost();
  };
}

// Browsers allow six connections to a server, so a page that is out of sight gives its own up.
function hangUp() {
  clearTimeout(timer);
  source?.close();
  delete document.body.dataset.link;
}

function lost() {
  hangUp();
  failures += 1;
  linkState({ offline: !shutOut });
  timer = setTimeout(connect, Math.min(shutOut ? 5000 : 3000, 100 * 3 ** failures));
}

// An EventSource never says why it was refused, so an ordinary request finds out.
async function askWhy() {
  const response = await fetch(address, { headers: { "HX-Request": "true" } }).catch(() => null);
  if (![401, 403, 404].includes(response?.status) || shutOut === response.status) return;
  shutOut = response.status;
  document.dispatchEvent(new CustomEvent("shut-out"));
  linkState({ offline: false });
  const actions = shutOut === 401 ? { "Sign in": signIn } : { "Your campaigns": "/" };
  notice(await response.text(), { actions, topic: "shut" });
}

function apply({ number, regions }) {
  const before = seen;
  seen = number;
  for (const fresh of regions.map(parse)) {
    const old = document.getElementById(fresh.id);
    if (old) morph(old, fresh, { number });
  }
  if (regions.length) document.dispatchEvent(new CustomEvent("table-changed"));
  announce(before);
}

function announce(before) {
  const news = [...document.querySelectorAll("[data-news] .entry")].filter(
    (e) => e.dataset.number > before,
  );
  if (!news.length) return;
  for (const entry of news) entry.classList.add("fresh");
  const words = news
    .slice(0, 3)
    .reverse()
    .map((entry) => entry.querySelector(".said").textContent);
  document.getElementById("announcer").textContent = words.join(". ").replace(/\s+/g, " ");
}

/** A tap has been logged as `number`. A stream that does not bring it soon is dead. */
export function expect(number) {
  setTimeout(() => {
    if (seen < number && document.body.dataset.link) connect();
  }, LAG_MS);
}

if (live) {
  // Players all get the same HTML, so others' buttons are hidden here. The server still checks.
  const me = document.body.dataset.member;
  const others = `[data-only]:not([data-only="${me}"]), [data-except="${me}"]`;
  document.styleSheets[0].insertRule(`${others} { display: none !important; }`);

  document.addEventListener("visibilitychange", connect);
  window.addEventListener("pagehide", hangUp);
  window.addEventListener("pageshow", (event) => event.persisted && connect());
  window.addEventListener("online", connect);
  window.addEventListener("offline", lost);
  connect();
}

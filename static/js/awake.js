// Keeps the screen lit while a session runs. Browsers allow that only on https and localhost.

const url = document.querySelector("meta[name=awake]")?.content;
let lock, latest;
let settling = Promise.resolve();

async function settle() {
  // The browser takes the lock back from a page that is out of sight.
  if (document.hidden) return;
  const response = await fetch(url, { headers: { "HX-Request": "true" } });
  const running = response.ok && (await response.json()).running;
  if (!running) await lock?.release();
  else if (!lock || lock.released) lock = await navigator.wakeLock.request("screen");
}

// Checks run one at a time. If one fails (no network, low battery), the screen dims as usual.
const check = () => (settling = settling.then(settle).catch(() => {}));
const sessionNews = () =>
  document.querySelector("#feed :is(.session-entry, .undo-entry)")?.dataset.number;

if (url && navigator.wakeLock) {
  document.addEventListener("visibilitychange", check);
  window.addEventListener("online", check);
  document.addEventListener("table-changed", () => {
    const previous = latest;
    latest = sessionNews();
    if (latest !== previous) check();
  });
  latest = sessionNews();
  check();
}

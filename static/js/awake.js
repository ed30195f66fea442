// Keeps the screen lit while a session runs. Browsers allow that only on https and localhost.

const url = document.querySelector("meta[name=awake]")?.content;
let lock, latest, running;
let settling = Promise.resolve();

async function settle() {
  // The browser takes the lock back from a page that is out of sight.
  if (document.hidden) return;
  const response = await fetch(url, { headers: { "HX-Request": "true" } });
  running = response.ok && (await response.json()).running;
  await (running ? hold() : lock?.release());
}

async function hold() {
  if (!running || lock?.released === false) return;
  const granted = await navigator.wakeLock.request("screen");
  // A check and a tap may both have asked.
  if (!running || lock?.released === false) await granted.release();
  else lock = granted;
}

// Checks run one at a time. If one fails (no network, low battery), the screen dims as usual.
const check = () => (settling = settling.then(settle).catch(() => {}));
const sessionNews = () =>
  document.querySelector("#feed :is(.session-entry, .undo-entry)")?.dataset.number;

if (url) {
  document.addEventListener("visibilitychange", check);
  window.addEventListener("online", check);
  // WebKit grants the lock only during a gesture, so this cannot wait for the server. iPhones
  // send no click for a tap on plain text.
  for (const gesture of ["click", "touchend"]) {
    document.addEventListener(gesture, () => hold().catch(() => {}));
  }
  document.addEventListener("table-changed", () => {
    const previous = latest;
    latest = sessionNews();
    if (latest !== previous) check();
  });
  latest = sessionNews();
  check();
}

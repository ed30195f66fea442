// A television is never touched or scrolled, so its picture fits itself and follows the action.

import "./landing.js";

const picture = document.getElementById("picture");
const [SMALLEST, STEP] = [0.45, 0.95];

// The picture is laid out for 1280 by 720, and scaled to the screen.
function fit() {
  const [long, short] = [Math.max(innerWidth, innerHeight), Math.min(innerWidth, innerHeight)];
  document.body.style.setProperty("--screen", Math.min(long / 1280, short / 720));
  // `data-fit` is the largest zoom for a box's one child, which shrinks until it is all in view.
  for (const box of picture.querySelectorAll("[data-fit]")) {
    for (let zoom = Number(box.dataset.fit); zoom > SMALLEST; zoom *= STEP) {
      box.firstElementChild.style.zoom = zoom;
      if (box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1) break;
    }
  }
}

// When people and ships are both fighting, the screen stays with whichever last changed.
const lastRead = new WeakMap();
function cut() {
  const fights = [...picture.querySelectorAll(".fight-scene")];
  const changed = fights.filter((one) => lastRead.get(one) !== one.textContent);
  const onScreen = fights.find((one) => lastRead.has(one) && !one.style.display);
  const chosen = changed.includes(onScreen) ? onScreen : (changed[0] ?? onScreen ?? fights[0]);
  for (const one of fights) {
    lastRead.set(one, one.textContent);
    one.style.display = one === chosen ? "" : "none";
  }
  fit();
}

// Browsers grant a wake lock only on https and localhost, and take it back from a hidden page.
let lock;
async function stayAwake() {
  if (document.hidden || lock?.released === false) return;
  lock = await navigator.wakeLock?.request("screen").catch(() => lock);
}

cut();
document.fonts.ready.then(fit);
window.addEventListener("resize", fit);
document.addEventListener("table-changed", cut);
// WebKit grants it only during a gesture.
for (const occasion of ["visibilitychange", "click", "touchend", "keydown"]) {
  document.addEventListener(occasion, stayAwake);
}
stayAwake();

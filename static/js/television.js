// A television cannot be scrolled, so the picture is made as large as will fit.

const picture = document.getElementById("picture");
const party = document.getElementById("party");
const [SMALLEST, STEP] = [0.5, 0.96];

function fit() {
  // The largest zoom lays the page out as if the screen were 1,000 pixels wide.
  for (let zoom = Math.max(1, innerWidth / 1000); zoom > SMALLEST; zoom *= STEP) {
    picture.style.setProperty("--zoom", zoom);
    if (party.scrollHeight <= party.clientHeight) return;
  }
}

// Browsers grant a wake lock only on https and localhost, and take it back from a hidden page.
let lock;
async function stayAwake() {
  if (document.hidden || lock?.released === false) return;
  lock = await navigator.wakeLock?.request("screen").catch(() => lock);
}

document.fonts.ready.then(fit);
window.addEventListener("resize", fit);
document.addEventListener("table-changed", fit);
// WebKit grants it only during a gesture.
for (const occasion of ["visibilitychange", "click", "touchend", "keydown"]) {
  document.addEventListener(occasion, stayAwake);
}
stayAwake();

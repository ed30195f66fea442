// Takes a page off the screen once its viewer may no longer see it.

import { explain } from "./notices.js";

const PATIENCE_MS = 3000;
const campaign = location.pathname.match(/^\/campaigns\/\d+\//)?.[0];
let formInHand = false;
let signedOut = false;

function ask(address) {
  const options = { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(PATIENCE_MS) };
  return fetch(address, options).catch(() => null);
}

function veil(on) {
  document.body.style.visibility = on ? "hidden" : "";
  document.querySelector(".alerts").style.visibility = on ? "visible" : "";
}

async function check({ refused }) {
  const answer = await ask(location.href);
  // Out of reach of the server, what it last said stands.
  if (!answer) return veil(refused);
  let lost = [401, 403, 404].includes(answer.status);
  // A deleted character's page waits for its return, so long as the campaign is still theirs.
  if (answer.status === 404 && campaign) lost = !(await ask(`${campaign}awake/`))?.ok;
  veil(lost);
  // A half-filled form waits out of sight for its writer to sign in again.
  signedOut = answer.status === 401 && formInHand;
  if (signedOut) explain({ status: 401, text: await answer.text() });
  else if (lost) leave();
}

function leave() {
  // It holds this tab's taps: those queued, those stalled, and the last.
  window.addEventListener("pagehide", () => sessionStorage.clear());
  location.reload();
}

document.addEventListener("input", ({ target }) => {
  // Text that saves itself is kept on the device already.
  formInHand ||= Boolean(target.closest("#main form") && !target.closest("[data-text]"));
});
document.addEventListener("shut-out", () => check({ refused: true }));
window.addEventListener("focus", () => signedOut && check({ refused: true }));

// Some browsers keep a page alive for the Back button, whatever its headers say.
window.addEventListener("pagehide", (event) => event.persisted && veil(true));
window.addEventListener("pageshow", (event) => event.persisted && check({ refused: signedOut }));

// The tray: a panel at the bottom of the screen, for rolls and everything else that needs a choice.

import { morph, parse } from "./morph.js";
import { onDemand, unreachable } from "./on-demand.js";
import { browserStorage } from "./post.js";

const tray = document.getElementById("tray");
const body = document.getElementById("tray-body");
const realDice = browserStorage("localStorage", "real-dice");
const RESULT_MS = 6000;
let opener, source, fading;

export const inTray = (node) => tray.open && body.contains(node);
export const trayIsFree = () => !tray.open || Boolean(body.querySelector(".result"));

/** `next` is the address of a choice that follows from a roll, and is loaded beneath it. */
export function showInTray(html, next) {
  source = null;
  body.replaceChildren(parse(html));
  if (next) {
    const slot = body.appendChild(document.createElement("div"));
    Object.assign(slot.dataset, {
      hxGet: next,
      hxTrigger: "load",
      hxTarget: "this",
      hxSwap: "outerHTML",
    });
  }
  htmx.process(body);
  opened();
}

export function closeTray({ quietly = false } = {}) {
  if (!tray.open) return;
  const hadFocus =
    tray.contains(document.activeElement) || document.activeElement === document.body;
  tray.close();
  body.replaceChildren();
  source = null;
  if (hadFocus) opener?.focus({ preventScroll: true });
  if (!quietly) document.dispatchEvent(new CustomEvent("tray-free"));
}

// A result that leaves nothing to choose goes away by itself.
function fadeIfDone() {
  const done = () => body.querySelector(".result") && !body.querySelector("form, button");
  if (!done()) {
    clearTimeout(fading);
    fading = null;
  } else {
    fading ??= setTimeout(() => {
      fading = null;
      if (done()) closeTray();
    }, RESULT_MS);
  }
}

// An open tray follows the game. Some fetch themselves; the rest are fetched again from here.
async function follow() {
  const [address, root] = [source, body.firstElementChild];
  if (!address || root.matches("[hx-get], [data-still]")) return;
  const response = await fetch(address, { headers: { "HX-Request": "true" } }).catch(() => null);
  const text = await response?.text().catch(() => null);
  if (source !== address || !root.isConnected || body.querySelector("[aria-busy]")) return;
  if (response?.status === 200 && text) morph(root, parse(text), { keepChoices: true });
  else if ([204, 403, 404, 409].includes(response?.status)) movedOn(text);
}

function movedOn(reason) {
  showInTray(document.getElementById("tray-moved-on").innerHTML);
  body.querySelector("p").textContent = reason;
}

function opened() {
  const details = body.querySelector("#real-dice");
  if (details) details.open = Boolean(realDice.read());
  if (!tray.open) tray.show();
  body.scrollTop = 0;
  clearTimeout(fading);
  fading = null;
  fadeIfDone();
  (body.querySelector("[data-focus]") ?? tray).focus({ preventScroll: true });
}

// The tray opens at the tap and fills when the server answers, so a slow link still feels alive.
document.addEventListener("htmx:beforeRequest", ({ detail }) => {
  if (detail.target !== body || inTray(detail.elt)) return;
  opener = detail.elt;
  showInTray(document.getElementById("tray-waiting").innerHTML);
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.target === body && !tray.open) detail.shouldSwap = false;
});

document.addEventListener("htmx:afterSwap", ({ target, detail }) => {
  if (target === body) {
    source = detail.xhr.responseURL;
    opened();
  } else if (inTray(target)) {
    fadeIfDone();
  }
});
document.addEventListener("table-changed", follow);
document.addEventListener("htmx:beforeOnLoad", (event) => {
  const { elt, xhr } = event.detail;
  if (elt !== body.firstElementChild || ![403, 404, 409].includes(xhr.status)) return;
  // A refusal of what is being typed is for a notice. One brought by the game ends the tray.
  if (event.detail.requestConfig.triggeringEvent?.type !== "table-changed") return;
  event.preventDefault();
  if (!body.querySelector("[aria-busy]")) movedOn(xhr.responseText);
});

for (const failure of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(failure, ({ detail }) => {
    if (detail.target === body && body.querySelector(".waiting")) closeTray();
  });
}

document.addEventListener("click", ({ target }) => {
  const pastResult = body.querySelector(".result") && target.isConnected && !tray.contains(target);
  if ((pastResult && !target.closest("[hx-get]")) || target.closest("[data-close-tray]"))
    closeTray();
  if (target.closest("#real-dice > summary")) {
    const details = target.closest("details");
    realDice.write(!details.open);
    requestAnimationFrame(() => details.scrollIntoView({ block: "nearest" }));
  }
});

document.addEventListener("keydown", ({ key }) => key === "Escape" && closeTray());

// A rules word, or a link from one entry to another. Its script is fetched on first use.
document.addEventListener("click", (event) => {
  const word = event.target.closest('[data-rule], .in-place [href^="/"]:not([target])');
  if (!word) return;
  event.preventDefault();
  onDemand("./terms.js").then((terms) => terms.show(word), unreachable);
});

// The tray: a panel at the bottom of the screen, for rolls and everything else that needs a choice.

import { parse } from "./morph.js";
import { browserStorage } from "./post.js";

const tray = document.getElementById("tray");
const body = document.getElementById("tray-body");
const realDice = browserStorage("localStorage", "real-dice");
let opener;

export const inTray = (node) => tray.open && body.contains(node);
export const trayIsFree = () => !tray.open || Boolean(body.querySelector(".result"));

/** `next` is the address of a choice that follows from a roll, and is loaded beneath it. */
export function showInTray(html, next) {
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

export function closeTray() {
  if (!tray.open) return;
  const hadFocus =
    tray.contains(document.activeElement) || document.activeElement === document.body;
  tray.close();
  body.replaceChildren();
  if (hadFocus) opener?.focus({ preventScroll: true });
}

function opened() {
  const details = body.querySelector("#real-dice");
  if (details) details.open = Boolean(realDice.read());
  if (!tray.open) tray.show();
  body.scrollTop = 0;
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

document.addEventListener("htmx:afterSwap", ({ target }) => target === body && opened());

for (const failure of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(failure, ({ detail }) => {
    if (detail.target === body && body.querySelector(".waiting")) closeTray();
  });
}

document.addEventListener("click", ({ target }) => {
  const pastResult = body.querySelector(".result") && target.isConnected && !tray.contains(target);
  if (pastResult || target.closest("[data-close-tray]")) closeTray();
  if (target.closest("#real-dice > summary")) {
    const details = target.closest("details");
    realDice.write(!details.open);
    requestAnimationFrame(() => details.scrollIntoView({ block: "nearest" }));
  }
});

document.addEventListener("keydown", ({ key }) => key === "Escape" && closeTray());

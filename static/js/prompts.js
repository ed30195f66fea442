// What a new prompt does to the page: the tab's title, one buzz, and a tray that opens by itself.

import { closeTray, trayIsFree } from "./tray.js";

// A tray that opens by itself ignores taps for this long, so that a stray one cannot roll.
const GUARD_MS = 600;
const tray = document.getElementById("tray");
const sill = document.querySelector(".sill");
const title = document.title;
const all = (selector) => [...document.querySelectorAll(`#summons ${selector}`)];
const ids = (selector) => new Set(all(selector).map((node) => node.id));
const typing = () =>
  document.activeElement.matches("textarea, select, input:not([type=radio], [type=checkbox])");
let cued = ids("[data-cue]");
let opened = ids("[data-opens]");

function showCue() {
  const cues = all("[data-cue]");
  document.title = cues.length ? `▶ ${cues[0].dataset.cue} · ${title}` : title;
  const fresh = cues.some((prompt) => !cued.has(prompt.id));
  cued = ids("[data-cue]");
  if (fresh && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
}

// One that arrives while the person is busy waits until they are not.
function openNext() {
  const standing = ids("[data-opens]");
  opened = new Set([...opened].filter((id) => standing.has(id)));
  const answering = tray.querySelector("form[id^=answer-]")?.id.replace("answer", "next-contest");
  if (standing.has(answering) && !trayIsFree()) opened.add(answering);
  const next = all("[data-opens]").find((button) => !opened.has(button.id));
  if (!next || !trayIsFree() || typing()) return;
  closeTray({ quietly: true });
  tray.toggleAttribute("data-sudden", true);
  setTimeout(() => tray.removeAttribute("data-sudden"), GUARD_MS);
  next.click();
}

function closeIfWithdrawn() {
  const call = tray.querySelector("form:not([aria-busy]) [name=call]")?.value;
  const stands = (button) =>
    new URL(button.getAttribute("hx-get"), location.href).searchParams.get("call") === call;
  if (call && !all("[hx-get]").some(stands)) closeTray();
}

if (sill) {
  showCue();
  document.addEventListener("table-changed", () => {
    closeIfWithdrawn();
    showCue();
    openNext();
  });
  document.addEventListener("tray-free", openNext);
  sill.addEventListener("click", ({ target }) => opened.add(target.closest("[data-opens]")?.id));
  // A result rests on the sill, so that it never covers the next move.
  new ResizeObserver(() =>
    document.documentElement.style.setProperty("--sill", `${sill.offsetHeight}px`),
  ).observe(sill);
}

// A call for a roll opens its tray as it arrives, unless that would interrupt something.

import { closeTray, trayIsFree } from "./tray.js";

// A tray that opens by itself ignores taps for this long, so that a stray one cannot roll.
const GUARD_MS = 600;
const tray = document.getElementById("tray");
const buttons = () => [...document.querySelectorAll("#summons [data-opens]")];
const addresses = () => new Set(buttons().map((button) => button.getAttribute("hx-get")));
const typing = () =>
  document.activeElement.matches("textarea, select, input:not([type=radio], [type=checkbox])");
let known = addresses();

function closeIfWithdrawn() {
  const call = tray.querySelector("form:not([aria-busy]) [name=call]")?.value;
  const stands = (address) => new URL(address, location.href).searchParams.get("call") === call;
  if (call && ![...addresses()].some(stands)) closeTray();
}

document.addEventListener("table-changed", () => {
  closeIfWithdrawn();
  const fresh = buttons().find((button) => !known.has(button.getAttribute("hx-get")));
  known = addresses();
  if (!fresh) return;
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  if (!trayIsFree() || typing()) return;
  closeTray();
  tray.toggleAttribute("data-sudden", true);
  setTimeout(() => tray.removeAttribute("data-sudden"), GUARD_MS);
  fresh.click();
});

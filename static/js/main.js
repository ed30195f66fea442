// What every page runs, and the first uses that fetch the rest.

import "./access.js";
import "./fingers.js";
import "./forms.js";
import "./live.js";
import "./prompts.js";
import "./showing.js";
import "./taps.js";
import "./tray.js";
import "./touches.js";
import "./words.js";
import { keepDrafts } from "./drafts.js";
import { withdrawPassing } from "./notices.js";
import { onDemand, unreachable } from "./on-demand.js";

keepDrafts(() => onDemand("./texts.js"));
if (navigator.wakeLock) onDemand("./awake.js").catch(() => {});

const uploads = () => onDemand("./uploads.js");
document.addEventListener("change", ({ target }) => {
  if (!target.files?.length) return;
  // Whatever was said about the last file is not true of this one.
  withdrawPassing();
  uploads().then(({ upload }) => upload(target), unreachable);
});
// Clear a kept file before the picker opens, or choosing the same one fires no change event.
document.addEventListener("click", ({ target }) => {
  if (target.matches("[type=file][data-keep]")) target.value = "";
});
for (const event of ["input", "htmx:afterSwap"]) {
  document.addEventListener(event, () => {
    const form = document.querySelector(".cropping");
    if (form) uploads().then(({ showCrop }) => showCrop(form), unreachable);
  });
}

const finder = () => document.getElementById("open-commands");
document.addEventListener("htmx:beforeRequest", ({ target }) => {
  if (target.getAttribute("hx-get") !== finder()?.getAttribute("hx-get")) return;
  onDemand("./commands.js").catch(() => {});
});
document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const slash = key === "/" && !target.matches("textarea, select, input:not([type=radio])");
  if (!finder() || !(event.ctrlKey || event.metaKey ? key === "k" : slash)) return;
  event.preventDefault();
  const box = document.getElementById("command");
  if (box) box.focus();
  else finder().click();
});

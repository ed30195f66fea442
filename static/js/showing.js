// What the referee shows unfolds once on each device. Pictures get their script when one appears.

import { onDemand } from "./on-demand.js";
import { browserStorage } from "./post.js";

const folded = browserStorage("localStorage", `folded:${document.body.dataset.member}`);
const shown = () => document.querySelector("#showing details");
let latest;

function follow() {
  const now = shown();
  if (now && now.id !== latest) now.open = "unfolds" in now.dataset && folded.read() !== now.id;
  latest = now?.id;
  if (document.querySelector("[data-picture]")) {
    onDemand("./pictures.js").then(
      (pictures) => pictures.prepare(),
      () => {},
    );
  }
}

function fold() {
  folded.write(shown().id);
  shown().open = false;
}

document.addEventListener("click", (event) => {
  if (!shown()?.open || event.defaultPrevented) return;
  const isSummary = event.target.closest("#showing summary");
  if (isSummary) event.preventDefault();
  // Whoever follows a link wants to see where it leads.
  if (isSummary || event.target.closest("a[href]")) fold();
});
document.addEventListener(
  "keydown",
  ({ key }) => key === "Escape" && shown()?.open && !document.getElementById("tray").open && fold(),
  { capture: true },
);
document.addEventListener("table-changed", follow);
document.addEventListener("htmx:afterSwap", follow);
follow();

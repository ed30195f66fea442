// Keeps an undo for this person's own last tap in reach, whatever others have tapped since.

import { browserStorage } from "./post.js";

const button = document.getElementById("last-tap");
const stored = browserStorage("sessionStorage", `last-tap:${document.body.dataset.member}`);
let landed = stored.read();
let waiting;

/** `url` undoes the tap. It is null for one that cannot be undone, such as a roll. */
export function tapLanded(tap, url, number) {
  if (!number) return;
  landed = url && !tap.regretted ? { url, number, label: tap.label } : null;
  stored.write(landed);
}

/** `unsent` is the newest tap still in the queue, if any. */
export function showLastTap(unsent) {
  waiting = unsent;
  if (!button) return;
  const entry = landed && document.getElementById(`feed-${landed.number}`);
  if (entry) {
    // Remembered, since both the tap and what blocks its undo will pass out of the feed.
    landed.spent = entry.matches(`.undone, [data-blocked~="${landed.number}"] > *`);
    stored.write(landed);
  }
  const gone = landed?.spent || entry?.matches(":first-child");
  const tap = unsent ?? (gone ? null : landed);
  button.hidden = !tap || Boolean(tap.regretted || tap.isUndo);
  if (tap) button.title = button.ariaLabel = `Undo my last tap: ${tap.label}`;
}

button?.addEventListener("click", () =>
  document.dispatchEvent(new CustomEvent("undo-last-tap", { detail: landed })),
);
document.addEventListener("table-changed", () => showLastTap(waiting));

// Keeps what is typed into a text on this device, until texts.js has been fetched to save it.

import { browserStorage } from "./post.js";

export const RETRY_MS = 3000;
export const UNSAVED = "Not saved yet. It is kept on this device.";
export const standIn = new AbortController();
export const draftOf = (box) => browserStorage("localStorage", box.dataset.text);
export const fieldOf = (box) => box.querySelector("textarea, input");
const isEdited = (box) => fieldOf(box).value !== fieldOf(box).defaultValue;

export function keepDrafts(fetchTexts) {
  let timer;
  const load = (box) =>
    fetchTexts().catch(() => {
      if (isEdited(box)) box.querySelector(".text-state").textContent = UNSAVED;
      clearTimeout(timer);
      timer = setTimeout(load, RETRY_MS, box);
    });
  const on = (name, handle) =>
    document.addEventListener(
      name,
      (event) => {
        const box = event.target.closest?.("[data-text]");
        if (box) handle(box, event);
      },
      { signal: standIn.signal },
    );

  on("focusin", load);
  on("input", (box) => {
    const { value: text, defaultValue: begunFrom } = fieldOf(box);
    draftOf(box).write({ version: box.dataset.version, begunFrom, ...draftOf(box).read(), text });
    load(box);
  });
  on("redraw", (box, event) => isEdited(box) && event.preventDefault());
  if (standIn.signal.aborted) return;
  for (const box of document.querySelectorAll("[data-text]")) {
    const draft = draftOf(box).read();
    if (!draft) continue;
    fieldOf(box).value = draft.text;
    load(box);
  }
}

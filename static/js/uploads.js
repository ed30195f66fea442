// Uploads, which start as soon as a file is chosen, and the preview of a portrait's crop.

import { notice } from "./notices.js";
import { closeTray, inTray } from "./tray.js";

export function upload(input) {
  if (!input.files.length) return;
  if (!inTray(input)) closeTray();
  const limit = Number(input.dataset.limitMb);
  if (input.files[0].size <= limit * 1e6) input.form.requestSubmit();
  else notice(`That is larger than ${limit} MB. Choose a smaller file.`);
  if (!("keep" in input.dataset)) input.value = "";
}

export function showCrop(form) {
  const place = `${form.elements.crop.value}%`;
  form.querySelector("img").style.setProperty("object-position", `${place} ${place}`);
}

// Uploads, which start as soon as a file is chosen, and the preview of a portrait's crop.

import { notice, withdrawPassing } from "./notices.js";
import { closeTray, inTray } from "./tray.js";

document.addEventListener("change", ({ target }) => {
  if (!target.files?.length) return;
  // Whatever was said about the last file is not true of this one.
  withdrawPassing();
  if (!inTray(target)) closeTray();
  const limit = Number(target.dataset.limitMb);
  if (target.files[0].size <= limit * 1e6) target.form.requestSubmit();
  else notice(`That is larger than ${limit} MB. Choose a smaller file.`);
  if (!("keep" in target.dataset)) target.value = "";
});
// Clear a kept file before the picker opens, or choosing the same one fires no change event.
document.addEventListener("click", ({ target }) => {
  if (target.matches("[type=file][data-keep]")) target.value = "";
});

for (const event of ["input", "htmx:afterSwap"]) {
  document.addEventListener(event, () => {
    const form = document.querySelector(".cropping");
    const place = `${form?.elements.crop.value}%`;
    form?.querySelector("img").style.setProperty("object-position", `${place} ${place}`);
  });
}

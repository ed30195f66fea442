// Both games' builders: rolled names and backgrounds, the sheet so far, and steps within one page.

import { browserStorage } from "./post.js";

const form = document.querySelector("form.casting");
const announce = (field) => field.dispatchEvent(new Event("change", { bubbles: true }));

const wide = matchMedia("(min-width: 900px)");
const unfold = () =>
  document.querySelector("#preview details")?.toggleAttribute("open", wide.matches);
wide.addEventListener("change", unfold);
unfold();

// A roll replaces what is in its field, so words of the player's own can be put back.
const written = new Map();
const putBack = (field) => form.querySelector(`[data-puts-back="${field.id}"]`);

form.addEventListener("input", ({ target }) => {
  if (putBack(target)) written.set(target.id, target.value);
});

function fill(field, text) {
  field.value = text;
  putBack(field).hidden = [undefined, "", text].includes(written.get(field.id));
  announce(field);
}

form.addEventListener("htmx:beforeRequest", ({ target }) => {
  const field = document.getElementById(target.dataset.fills);
  if (field?.value && !written.has(field.id) && !("suggested" in field.dataset)) {
    written.set(field.id, field.value);
  }
  if (field) field.dataset.suggested = field.value;
});

form.addEventListener("htmx:afterRequest", ({ target, detail }) => {
  const field = document.getElementById(target.dataset.fills);
  // Whatever was typed while the roll was on its way wins.
  if (detail.successful && field && field.value === field.dataset.suggested) {
    field.dataset.suggested = detail.xhr.responseText;
    fill(field, detail.xhr.responseText);
  }
});

form.addEventListener("click", ({ target }) => {
  const id = target.dataset.putsBack;
  if (id) fill(document.getElementById(id), written.get(id));
});

function showCulture() {
  for (const virtues of form.querySelectorAll("[data-culture]")) {
    virtues.hidden = virtues.dataset.culture !== form.elements.culture.value;
  }
}

form.addEventListener("change", ({ target }) => {
  if (target.name !== "culture") return;
  showCulture();
  // A suggested name follows the culture until the player writes their own.
  const name = document.getElementById("name");
  if (name && name.value === name.dataset.suggested) {
    form.querySelector('[data-fills="name"]').click();
  }
});

form.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id === "portrait-editor") announce(target.querySelector("[name=portrait]"));
});

// Steps that share a page are told apart by the address's hash, so Back goes back a step.
const steps = [...form.querySelectorAll("[data-leaf]")];

function showStep() {
  const wanted = location.hash.slice(1) || form.dataset.firstStep;
  const now = steps.find((step) => step.dataset.leaf === wanted) ?? steps[0];
  for (const step of steps) step.hidden = step !== now;
  for (const link of form.querySelectorAll(".steps a")) {
    link.ariaCurrent = link.hash === `#${now.dataset.leaf}` ? "step" : null;
  }
  const [next, onward] = [steps[steps.indexOf(now) + 1], document.getElementById("onward")];
  onward.hidden = !next;
  if (next) onward.hash = next.dataset.leaf;
  document.getElementById("finish").classList.toggle("primary", !next);
  return now;
}

if (steps.length) {
  showStep();
  addEventListener("hashchange", () => {
    showStep().querySelector("h1").focus({ preventScroll: true });
    scrollTo(0, 0);
  });
}

// A builder with no draft on the server keeps one in this tab.
function restore(saved) {
  for (const [name, values] of Object.entries(saved)) {
    form.querySelectorAll(`[name="${CSS.escape(name)}"]`).forEach((field, place) => {
      if (field.matches("[type=radio], [type=checkbox]"))
        field.checked = values.includes(field.value);
      else field.value = values[place] ?? "";
    });
  }
  showCulture();
  const editor = document.getElementById("portrait-editor");
  htmx.ajax("get", editor.dataset.redraw, { source: editor });
}

if (form.dataset.draft) {
  const draft = browserStorage("sessionStorage", form.dataset.draft);
  const keep = () => {
    const data = new FormData(form);
    const names = [...form.elements].map((field) => field.name).filter(Boolean);
    draft.write(Object.fromEntries(names.map((name) => [name, data.getAll(name)])));
  };
  const saved = draft.read();
  // This script runs before htmx has loaded.
  if (saved) addEventListener("DOMContentLoaded", () => restore(saved));
  form.addEventListener("input", keep);
  form.addEventListener("change", keep);
}

// The homebrew form. The server draws it; this sends it, one request at a time and in order.

import { morph, parse } from "./morph.js";
import { explain, notice } from "./notices.js";
import { holds, post, unanswered } from "./post.js";

const editor = document.getElementById("editor");
const form = document.getElementById("entry");
let queue = Promise.resolve();
let unsaved = false;
let typing;

/** The form is read when its turn comes, so that it includes what earlier answers added. */
function send(url, extra = []) {
  clearTimeout(typing);
  queue = queue.then(async () => {
    const hasFile = extra.some(([, value]) => value instanceof File);
    const body = hasFile ? new FormData() : new URLSearchParams();
    const typed = [...new FormData(form)].filter(([, value]) => !(value instanceof File));
    for (const [name, value] of [...typed, ...extra]) body.append(name, value);
    const adders = new Map(
      [...form.querySelectorAll("[data-adds]")].map(({ id, value }) => [id, value]),
    );
    form.toggleAttribute("aria-busy", extra.length > 0);
    const reply = await post(url, body, hasFile ? 120 : 20);
    form.removeAttribute("aria-busy");
    if (reply.headers.has("HX-Redirect")) {
      unsaved = false;
      location.assign(reply.headers.get("HX-Redirect"));
      await new Promise(() => {});
    } else if (reply.ok) {
      draw(parse(reply.text), adders);
    } else if (unanswered(reply) || !holds(reply, "text/plain")) {
      notice("The server cannot be reached. What you typed is still here: try again.");
    } else {
      explain(reply);
    }
  });
}

function draw(fresh, adders) {
  // While the form has errors, the last valid preview stays.
  fresh
    .querySelector(".stale #shown")
    ?.replaceWith(document.getElementById("shown").cloneNode(true));
  // Morphing keeps a select's choice by position, but the options of these selects change.
  const choices = [...form.querySelectorAll("select")].map((select) => [select.id, select.value]);
  morph(document.getElementById(fresh.id), fresh);
  if (fresh.id !== editor.id) return;
  for (const [id, value] of choices) {
    const select = document.getElementById(id);
    if (!select) continue;
    select.value = adders.get(id) === value ? "" : value;
    if (select.selectedIndex < 0)
      select.selectedIndex = Math.max(
        0,
        [...select.options].findIndex((one) => one.defaultSelected),
      );
  }
  if (editor.dataset.goTo) goTo(editor.dataset.goTo);
}

function goTo(name) {
  const target = document.getElementById(name);
  if (!target) return;
  for (let row = target.closest("details"); row; row = row.parentElement.closest("details"))
    row.open = true;
  const fields = "input:not([type=hidden]), select, textarea";
  // After a row is removed, focus goes to its list's own button.
  const field =
    document.getElementById(`${name}-adding`)?.querySelector("button") ??
    document.getElementById(`${name}-more`);
  const chosen = target.matches(`${fields}, #e`) ? target : (field ?? target.querySelector(fields));
  chosen?.focus();
  if (chosen?.value?.startsWith("New ")) chosen.select?.();
}

const redraw = (extra) => send(form.getAttribute("action"), extra);

form.addEventListener("input", ({ target }) => {
  unsaved = true;
  clearTimeout(typing);
  if (target.matches("input:not([type=file]), textarea"))
    typing = setTimeout(() => send(form.dataset.preview), 350);
});

form.addEventListener("change", ({ target }) => target.matches("[data-redraws]") && redraw());

form.addEventListener("submit", (event) => {
  event.preventDefault();
  unsaved = true;
  const { submitter } = event;
  const files = [...new FormData(form)].filter(([, value]) => value instanceof File && value.name);
  redraw(submitter ? [[submitter.name, submitter.value]] : files);
});

editor.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-go-to]");
  if (!link) return;
  event.preventDefault();
  goTo(link.dataset.goTo);
});

window.addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
// The Back button may restore a page whose queue ended with its save.
window.addEventListener("pageshow", () => (queue = Promise.resolve()));

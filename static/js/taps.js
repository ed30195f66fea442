// Taps go out one at a time, in order. Each keeps one key through every retry, so it counts once.

import { expect } from "./live.js";
import { linkState, notice, signIn, withdraw } from "./notices.js";
import { holds, browserStorage, post, unanswered } from "./post.js";
import { closeTray, inTray, showInTray, trayIsFree } from "./tray.js";

// After this long the fight has moved on, and the player should decide whether it still counts.
const PATIENCE_MS = 45000;
const stored = browserStorage("sessionStorage", "taps");
const outbox = stored.read() ?? [];
let sending = false;

// `randomUUID` does not exist on plain http.
const newKey = () =>
  [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36)).join("-");
const hasFile = (tap) => tap.fields.some(([, value]) => value instanceof File);
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!form.matches("[data-tap]")) return;
  event.preventDefault();
  // A button on the sheet counts every press. A form that was filled in is sent once.
  const once = inTray(form) || "then" in form.dataset;
  if (once && form.hasAttribute("aria-busy")) return;
  if (form.dataset.confirm && !confirm(form.dataset.confirm)) return;
  const fields = [...new FormData(form), ["key", newKey()]];
  if (submitter?.name) fields.push([submitter.name, submitter.value]);
  if ("dated" in form.dataset) fields.push(["played_on", today()]);
  const label = form.dataset.tap || submitter?.getAttribute("aria-label") || submitter?.textContent;
  withdraw("override");
  if (submitter) felt(submitter);
  queue({
    url: submitter?.getAttribute("formaction") ?? form.getAttribute("action"),
    fields,
    label: label?.trim(),
    form,
  });
});

// Show a press before the server answers. It is an animation, since a redraw would drop a class.
function felt(button) {
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const gold = getComputedStyle(button).getPropertyValue("--gold");
  const boxShadow = [`0 0 0 3px ${gold}`, `0 0 0 ${still ? 3 : 10}px transparent`];
  button.animate({ boxShadow }, { duration: 450, easing: "ease-out" });
  if (navigator.userActivation?.isActive) navigator.vibrate?.(10);
}

function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}

function queue(tap) {
  tap.form?.setAttribute("aria-busy", "true");
  outbox.push({ ...tap, at: Date.now() });
  remember();
  drain();
}

// A reload or a change of page does not lose what is still waiting.
function remember() {
  stored.write(outbox.filter((tap) => !hasFile(tap)).map(({ form, ...tap }) => tap));
}

async function drain() {
  if (sending) return;
  sending = true;
  const ticking = setInterval(() => linkState({ waiting: outbox.length }), 700);
  while (outbox.length) {
    const reply = await deliver(outbox[0]);
    const tap = outbox.shift();
    remember();
    if (!outbox.some((other) => other.form === tap.form)) tap.form?.removeAttribute("aria-busy");
    settle(tap, reply);
  }
  clearInterval(ticking);
  linkState({ waiting: 0 });
  sending = false;
}

async function deliver(tap) {
  const body = hasFile(tap) ? new FormData() : new URLSearchParams();
  for (const [name, value] of tap.fields) body.append(name, value);
  for (let faults = 0; Date.now() - tap.at < PATIENCE_MS && faults < 3; await pause(700)) {
    const reply = await post(tap.url, body, hasFile(tap) ? 120 : 8);
    if (!unanswered(reply)) return reply;
    if (reply.status === 500) faults += 1;
  }
  return null;
}

function settle(tap, reply) {
  const again = { "Try again": () => queue(tap) };
  if (!reply) {
    const message = `“${tap.label}” got no answer. Trying again is safe: it cannot count twice.`;
    notice(message, { actions: again, topic: `tap ${tap.fields}` });
  } else if (reply.status === 401) {
    notice(`“${tap.label}” was not sent. ${reply.text}`, {
      actions: { "Sign in": signIn, ...again },
      topic: `tap ${tap.fields}`,
    });
  } else if (reply.headers.has("X-Overridable")) {
    const allowed = { ...tap, fields: [...tap.fields, ["override", "yes"]] };
    notice(reply.text, { actions: { "Allow it anyway": () => queue(allowed) }, topic: "override" });
  } else if (!reply.ok && !holds(reply, "text/html")) {
    notice(reply.text);
  } else if (reply.ok && tap.form?.dataset.then) {
    location.assign(tap.form.dataset.then);
  } else {
    expect(Number(reply.headers.get("X-Entry")));
    const shown = reply.text && !("quiet" in (tap.form?.dataset ?? {}));
    if (shown && (inTray(tap.form) || trayIsFree())) showInTray(reply.text, tap.form?.dataset.next);
    else if (inTray(tap.form) && !("stay" in tap.form.dataset)) closeTray();
  }
}

// A page restored by the Back button remembers taps that a later page has since sent.
window.addEventListener("pageshow", (event) => {
  if (event.persisted && !sending) outbox.splice(0, outbox.length, ...(stored.read() ?? []));
  drain();
});

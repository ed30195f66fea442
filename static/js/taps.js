// Taps go out one at a time, in order. Each keeps one key through every retry, so it counts once.

import { showLastTap, tapLanded } from "./last-tap.js";
import { expect } from "./live.js";
import { linkState, notice, signIn, withdraw } from "./notices.js";
import { holds, browserStorage, post, unanswered } from "./post.js";
import { closeTray, inTray, showInTray, trayIsFree } from "./tray.js";

// After this long the fight has moved on, and the player should decide whether it still counts.
const PATIENCE_MS = 45000;
const stored = browserStorage("sessionStorage", "taps");
const outbox = stored.read() ?? [];
const storedStalled = browserStorage("sessionStorage", "stalled");
const stalled = storedStalled.read() ?? [];
let sending = false;

// `randomUUID` does not exist on plain http.
const newKey = () =>
  [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36)).join("-");
const hasFile = (tap) => tap.fields.some(([, value]) => value instanceof File);
const lastMove = () => outbox.findLast((tap) => !tap.aside);
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!form.matches("[data-tap]")) return;
  event.preventDefault();
  // A button on the sheet counts every press. A form that was filled in is sent once.
  // An aside, such as a line to the table, is no move: it leaves the undo of the last tap alone.
  const aside = "aside" in form.dataset;
  const once = (inTray(form) && !aside) || "then" in form.dataset || "once" in form.dataset;
  if (once && form.hasAttribute("aria-busy")) return;
  if (form.dataset.confirm && !confirm(form.dataset.confirm)) return;
  const fields = [...new FormData(form), ["key", newKey()], ["confirm", "ask"], ["advance", "yes"]];
  if (submitter?.name) fields.push([submitter.name, submitter.value]);
  if ("dated" in form.dataset) fields.push(["played_on", today()]);
  const label = form.dataset.tap || submitter?.getAttribute("aria-label") || submitter?.textContent;
  withdraw("override");
  if (submitter) felt(submitter);
  queue({
    url: submitter?.getAttribute("formaction") ?? form.getAttribute("action"),
    fields,
    label: label?.trim(),
    aside,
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
  const storable = (taps) => taps.filter((tap) => !hasFile(tap)).map(({ form, ...tap }) => tap);
  stored.write(storable(outbox));
  storedStalled.write(storable(stalled));
  showLastTap(lastMove());
}

// Those behind a tap that got no answer stall with it, so that their order is kept.
function stall(taps) {
  for (const tap of taps) tap.form?.removeAttribute("aria-busy");
  stalled.push(...taps.filter((tap) => !tap.regretted));
  remember();
  if (!stalled.length) return;
  const many = stalled.length === 1 ? "1 tap" : `${stalled.length} taps`;
  const labels = stalled.map((tap) => `• ${tap.label}`).join("\n");
  const emptied = (then) => () => {
    stalled.splice(0).forEach(then);
    remember();
  };
  notice(`${many} got no answer. Sending again is safe: nothing counts twice.\n${labels}`, {
    actions: { "Send all": emptied(queue), Discard: emptied(() => {}) },
    topic: "stalled",
  });
}

// A tap that has not set out is simply dropped. One that may have arrived is undone once it has.
document.addEventListener("undo-last-tap", ({ detail: undo }) => {
  const waiting = lastMove();
  if (!waiting) {
    queue({ url: undo.url, fields: [["key", newKey()]], label: "Undo", isUndo: true });
  } else if (waiting !== outbox[0]) {
    outbox.splice(outbox.indexOf(waiting), 1);
    waiting.form?.removeAttribute("aria-busy");
  } else {
    waiting.regretted = true;
  }
  remember();
});

async function drain() {
  if (sending) return;
  sending = true;
  const ticking = setInterval(() => linkState({ waiting: outbox.length }), 700);
  while (outbox.length) {
    const reply = await deliver(outbox[0]);
    if (!reply) {
      stall(outbox.splice(0));
      break;
    }
    const tap = outbox.shift();
    if (reply.ok && tap.aside) document.dispatchEvent(new CustomEvent("aside-landed"));
    else if (reply.ok) tapLanded(tap, reply.headers.get("X-Undo"), reply.headers.get("X-Entry"));
    if (tap.regretted && reply.headers.has("X-Undo")) {
      const undo = { url: reply.headers.get("X-Undo"), fields: [["key", newKey()]], isUndo: true };
      outbox.unshift({ ...undo, label: "Undo", at: Date.now() });
    }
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
  if (reply.status === 401 || (tap.aside && !reply.ok)) {
    notice(`“${tap.label}” was not sent. ${reply.text}`, {
      actions: reply.status === 401 ? { "Sign in": signIn, ...again } : again,
      topic: `tap ${tap.fields}`,
    });
  } else if (reply.headers.has("X-Overridable")) {
    const answers = JSON.parse(reply.headers.get("X-Answers")) ?? { "Allow it anyway": "yes" };
    const send = (answer) => () => queue({ ...tap, fields: [...tap.fields, ["override", answer]] });
    const actions = Object.entries(answers).map(([label, answer]) => [label, send(answer)]);
    notice(reply.text, { actions: Object.fromEntries(actions), topic: "override" });
  } else if (reply.headers.has("X-Unconfirmed")) {
    const sure = { ...tap, fields: [...tap.fields, ["confirm", "yes"]] };
    notice(reply.text, {
      actions: { Yes: () => queue(sure), "Not yet": () => {} },
      topic: "override",
    });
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
  if (event.persisted && !sending) {
    outbox.splice(0, outbox.length, ...(stored.read() ?? []));
    stalled.splice(0, stalled.length, ...(storedStalled.read() ?? []));
  }
  withdraw("stalled");
  stall([]);
  drain();
});

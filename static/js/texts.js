// Free text that saves itself. Nothing typed is ever replaced without the typist's say-so.

import { explain, withdraw } from "./notices.js";
import { holds, browserStorage, post, unanswered } from "./post.js";

const TYPING_PAUSE_MS = 700;
const RETRY_MS = 3000;
const texts = new WeakMap();

const stateOf = (box, number) => ({
  text: box.querySelector("textarea, input").defaultValue,
  version: box.dataset.version,
  number,
});

class Text {
  constructor(box) {
    this.box = box;
    this.field = box.querySelector("textarea, input");
    this.draft = browserStorage("localStorage", box.dataset.text);
    // `base` is the saved text being edited; `latest` is the newest that the server has shown.
    this.base = this.latest = stateOf(box, 0);
    const draft = this.draft.read();
    if (draft && draft.text !== this.base.text) {
      this.field.value = draft.text;
      this.base = { ...this.base, version: draft.version };
      this.save();
    } else this.draft.write(null);
  }

  get edited() {
    return this.field.value !== this.base.text;
  }

  say(words) {
    this.box.querySelector(".text-state").textContent = words;
  }

  keepDraft() {
    this.draft.write(this.edited ? { text: this.field.value, version: this.base.version } : null);
  }

  typed() {
    this.keepDraft();
    if (this.theirs) return;
    this.say("");
    // A name is logged when it changes, so it waits until the typist has finished.
    if (this.field.matches("textarea")) this.saveIn(TYPING_PAUSE_MS);
  }

  saveIn(ms) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), ms);
  }

  async save() {
    if (this.saving || this.theirs) return;
    if (!this.edited && !this.unconfirmed) return this.heard(this.latest);
    // A save that got no answer may have landed, so it is settled before anything newer is sent.
    const text = this.unconfirmed?.text ?? this.field.value;
    this.saving = true;
    const body = new URLSearchParams({ text, version: this.base.version });
    const reply = await post(this.box.dataset.text, body);
    this.saving = false;
    this.unconfirmed = unanswered(reply) ? { text } : null;
    if (reply.ok) this.saved(text, JSON.parse(reply.text));
    else if (holds(reply, "json")) this.clash(JSON.parse(reply.text));
    else this.failed(reply);
  }

  saved(sent, state) {
    if (this.field.value === sent && sent !== state.text) this.field.value = state.text;
    this.base = state;
    this.told = null;
    withdraw("shut");
    this.keepDraft();
    this.heard(state);
    if (this.edited) this.saveIn(TYPING_PAUSE_MS);
    else this.say("Saved");
  }

  failed(reply) {
    this.say("Not saved yet. It is kept on this device.");
    // Only a fault in the text itself is final. A sign-in or a deleted character may come back.
    const passing = unanswered(reply) || [401, 403, 404].includes(reply.status);
    if (passing) this.saveIn(RETRY_MS);
    if (!unanswered(reply) && !(passing && this.told === reply.status)) explain(reply);
    this.told = reply.status;
  }

  heard(state) {
    if (state.number >= this.latest.number) this.latest = state;
    if (this.edited || this.saving || this.unconfirmed || this.theirs) return;
    this.base = this.latest;
    if (this.edited) this.field.value = this.base.text;
  }

  clash(theirs) {
    this.theirs = theirs;
    this.say("Not saved yet.");
    this.box.querySelector(".clash blockquote").textContent = theirs.text;
    this.box.querySelector(".clash").hidden = false;
    this.box.closest("details")?.setAttribute("open", "");
  }

  resolve(keep) {
    const [theirs, mine] = [this.theirs.text, this.field.value];
    this.field.value = { theirs, mine, both: joined(theirs, mine) }[keep];
    [this.base, this.theirs] = [this.theirs, null];
    this.box.querySelector(".clash").hidden = true;
    this.say("");
    this.keepDraft();
    this.heard(this.base);
    this.save();
    this.field.focus();
  }
}

/** Their text, then mine from the first line where the two part ways. */
function joined(theirs, mine) {
  const [theirLines, myLines] = [theirs.split("\n"), mine.split("\n")];
  const parting = myLines.findIndex((line, place) => line !== theirLines[place]);
  return [...theirLines, ...(parting < 0 ? [] : myLines.slice(parting))].join("\n");
}

function textAt(node) {
  const box = node.closest?.("[data-text]");
  if (box && !texts.has(box)) texts.set(box, new Text(box));
  return texts.get(box);
}

const adoptAll = () => document.querySelectorAll("[data-text]").forEach(textAt);
adoptAll();
document.addEventListener("table-changed", adoptAll);
document.addEventListener("input", ({ target }) => textAt(target)?.typed());
document.addEventListener("change", ({ target }) => textAt(target)?.save());
document.addEventListener("click", ({ target }) => {
  if (target.dataset.keep) textAt(target).resolve(target.dataset.keep);
});
document.addEventListener("redraw", (event) => {
  event.preventDefault();
  textAt(event.target).heard(stateOf(event.detail.next, event.detail.number));
});

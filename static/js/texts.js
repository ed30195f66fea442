// Free text that saves itself. Nothing typed is ever replaced without the typist's say-so.

import { draftOf, fieldOf, RETRY_MS, standIn, UNSAVED } from "./drafts.js";
import { explain, withdraw } from "./notices.js";
import { onDemand, unreachable } from "./on-demand.js";
import { holds, post, unanswered } from "./post.js";

const TYPING_PAUSE_MS = 700;
const texts = new WeakMap();

const stateOf = (box, number) => ({
  text: fieldOf(box).defaultValue,
  version: box.dataset.version,
  number,
});

class Text {
  constructor(box) {
    this.box = box;
    this.field = fieldOf(box);
    this.draft = draftOf(box);
    // `base` is the saved text being edited; `latest` is the newest that the server has shown.
    this.base = this.latest = stateOf(box, 0);
    const draft = this.draft.read();
    if (draft && draft.text !== this.base.text) {
      // Unless it is being typed already.
      if (!this.edited) this.field.value = draft.text;
      this.base = { ...this.base, version: draft.version };
      // The text that the draft edits, which may no longer be the saved one.
      this.begunFrom = draft.begunFrom ?? "";
      this.save();
    } else this.draft.write(null);
  }

  get edited() {
    // The server tidies the spaces of a line, and must not do so under the typist's fingers.
    const tidy = (text) => (this.field.matches("input") ? text.trim().replace(/\s+/g, " ") : text);
    return tidy(this.field.value) !== tidy(this.base.text);
  }

  /** Why the text cannot be saved as it stands, if it cannot. */
  get fault() {
    const limit = Number(this.box.dataset.limit);
    const over = [...this.field.value].length - limit;
    if (over > 0) {
      const [extra, most] = [over, limit].map((number) => number.toLocaleString("en"));
      return `Not saved: ${extra} over the limit of ${most} characters.`;
    }
    return this.field.required && !this.field.value.trim() ? "Not saved: it needs a name." : "";
  }

  say(words) {
    this.box.querySelector(".text-state").textContent = words;
  }

  keepDraft() {
    const begunFrom = this.begunFrom ?? this.base.text;
    const draft = { text: this.field.value, version: this.base.version, begunFrom };
    this.draft.write(this.edited ? draft : null);
  }

  typed() {
    this.keepDraft();
    if (this.theirs) return;
    this.say("");
    this.saveIn(TYPING_PAUSE_MS);
  }

  saveIn(ms) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), ms);
  }

  async save() {
    if (this.saving || this.theirs) return;
    if (!this.edited && !this.unconfirmed) return this.heard(this.latest);
    if (this.fault && !this.unconfirmed) return this.say(this.fault);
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
    [this.base, this.begunFrom] = [state, null];
    if (this.field.value === sent && this.edited) this.field.value = state.text;
    this.told = null;
    withdraw("shut");
    this.keepDraft();
    this.heard(state);
    if (this.edited) this.saveIn(TYPING_PAUSE_MS);
    else this.say("Saved");
  }

  failed(reply) {
    this.say(UNSAVED);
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

  async resolve(keep) {
    const merging = keep === "both" ? await onDemand("./merge.js").catch(unreachable) : null;
    if (!this.theirs || (keep === "both" && !merging?.merged)) return;
    const [theirs, mine] = [this.theirs.text, this.field.value];
    this.field.value = {
      theirs,
      mine,
      both: merging?.merged(this.begunFrom ?? this.base.text, theirs, mine),
    }[keep];
    [this.base, this.theirs, this.begunFrom] = [this.theirs, null, null];
    this.box.querySelector(".clash").hidden = true;
    this.say("");
    this.keepDraft();
    this.heard(this.base);
    this.save();
    this.field.focus();
  }
}

function textAt(node) {
  const box = node.closest?.("[data-text]");
  if (box && !texts.has(box)) texts.set(box, new Text(box));
  return texts.get(box);
}

const adoptAll = () => document.querySelectorAll("[data-text]").forEach(textAt);
standIn.abort();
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

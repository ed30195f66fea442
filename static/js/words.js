// The tray of words. It opens with no signal, and keeps a draft on the device.

import { morph, parse } from "./morph.js";
import { browserStorage, post } from "./post.js";
import { showInTray } from "./tray.js";
import { learn, mark } from "./unread.js";

const source = document.getElementById("words-tray");
const stored = browserStorage("localStorage", `words:${document.body.dataset.member}`);
// `to` and `voice` are each an option's label and value.
const draft = stored.read() ?? { text: "" };
const form = () => document.getElementById("compose");
let fresh,
  asked = 0;

function keep() {
  const { text, to, voice } = form().elements;
  const chosen = ({ selectedOptions: [option] }) => option && [option.text, option.value];
  stored.write(Object.assign(draft, { text: text.value, to: chosen(to), voice: chosen(voice) }));
  const over = [...text.value.trim()].length - text.dataset.longest;
  const blank = text.value.trim() ? "" : "Type something to say.";
  text.setCustomValidity(over > 0 ? `Too long by ${over}. Shorten it, or send it in two.` : blank);
  form().querySelector("button").textContent = to.value === "table" ? "Send" : "Pass";
}

function restore() {
  for (const name of ["to", "voice"]) {
    const select = form().elements[name];
    if (!draft[name]) continue;
    // A note's reader is never swapped for the table, even before the choices have arrived.
    if (![...select.options].some((option) => option.value === draft[name][1])) {
      select.add(new Option(...draft[name]));
    }
    select.value = draft[name][1];
  }
  keep();
}

async function refresh({ opening = false, tapped } = {}) {
  if (!form() || document.hidden) return;
  const [address, ask] = [source.dataset.address, ++asked];
  const html = await fetch(`${address}tray/`, { headers: { "HX-Request": "true" } })
    .then((answer) => answer.ok && answer.text())
    .catch(() => null);
  if (!html || !form() || ask !== asked) return;
  const unread = mark();
  fresh = new Set([...fresh, ...unread]);
  morph(document.getElementById("words"), parse(html));
  restore();
  const lines = [...document.querySelectorAll("#thread .spoken")];
  const news = lines.filter((line) => fresh.has(Number(line.dataset.number)));
  for (const line of news) line.classList.add("unread");
  if (opening) news[0]?.scrollIntoView({ block: "nearest" });
  const to = form().elements.to;
  const reply = (tapped ?? news.at(-1))?.dataset.reply;
  if (opening && !draft.text && to.querySelector(`[value="${reply}"]`)) to.value = reply;
  keep();
  if (!unread.length || !lines.length) return;
  const through = lines.at(-1).dataset.number;
  const answer = await post(`${address}read/`, new URLSearchParams({ through }));
  if (answer.ok) learn(JSON.parse(answer.text));
}

document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-opens-words], #feed .spoken .said")) return;
  document.getElementById("more").open = false;
  showInTray(source.innerHTML);
  form().elements.text.value = draft.text;
  fresh = new Set();
  restore();
  refresh({ opening: true, tapped: target.closest(".spoken") });
});
document.addEventListener("input", ({ target }) => target.closest("#compose") && keep());
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || event.target.id !== "words-text") return;
  event.preventDefault();
  form().requestSubmit();
});
// The words name their tap, so a notice that it was not sent quotes them.
document.addEventListener(
  "submit",
  ({ target }) => target === form() && Object.assign(target.dataset, { tap: draft.text }),
  { capture: true },
);
// On the window, which hears it once taps.js has queued the words.
window.addEventListener("submit", ({ target }) => {
  if (target !== form()) return;
  target.elements.text.value = "";
  keep();
});
for (const occasion of ["table-changed", "aside-landed", "visibilitychange"]) {
  document.addEventListener(occasion, () => refresh());
}

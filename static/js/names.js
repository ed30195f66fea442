// After "[[", offer the story's names, since a phone makes hard work of spelling Viz'nakor.

const MOST_OFFERED = 6;
const plain = (words) =>
  words
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();
const offers = Object.assign(document.createElement("div"), {
  className: "row offers",
  role: "group",
  ariaLabel: "Names to link",
});
let field;

const opening = () =>
  field.value.slice(0, field.selectionStart).match(/\[\[([^[\]|\n]{0,60})$/)?.[1];

document.addEventListener("input", ({ target }) => {
  if (!target.matches("[data-text] textarea")) return;
  field = target;
  const typed = opening();
  if (typed === undefined) return offers.remove();
  const names = new Set(
    [...document.querySelectorAll("#names option")].map((option) => option.value),
  );
  const likely = [...names].filter(
    (name) => plain(name).includes(plain(typed)) && !/[[\]|]/.test(name),
  );
  const button = (name) =>
    Object.assign(document.createElement("button"), {
      type: "button",
      className: "small",
      textContent: name,
    });
  offers.replaceChildren(...likely.slice(0, MOST_OFFERED).map(button));
  field.after(offers);
});

// The keyboard stays up, and the caret where it was.
offers.addEventListener("mousedown", (event) => event.preventDefault());

offers.addEventListener("click", ({ target }) => {
  const typed = opening();
  if (!target.matches("button") || typed === undefined) return offers.remove();
  const caret = field.selectionStart;
  const closed = field.value.startsWith("]]", caret);
  field.setRangeText(`${target.textContent}]]`, caret - typed.length, caret + 2 * closed, "end");
  field.focus();
  field.dispatchEvent(new Event("input", { bubbles: true }));
});

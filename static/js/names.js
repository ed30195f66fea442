// After "[[", offer the names of the story and the rules, since a phone makes hard work of spelling Viz'nakor.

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
let asked = false;
let every = [];

const opening = () =>
  field.value.slice(0, field.selectionStart).match(/\[\[([^[\]|\n]{0,60})$/)?.[1];

// There are hundreds of names, so they are fetched only as someone begins a link.
async function fetchNames(address) {
  asked = true;
  try {
    const { story, names } = await (await fetch(address)).json();
    every = [...story, ...names];
    offer();
  } catch {
    asked = false;
  }
}

function offer() {
  const typed = opening();
  // The next link asks again, since a page may have been added by then.
  asked &&= typed !== undefined;
  if (typed === undefined) return offers.remove();
  const list = document.getElementById("names");
  if (!list) return;
  if (!asked) fetchNames(list.dataset.address);
  const beginsAWord = (name) => ` ${plain(name)}`.includes(` ${plain(typed)}`);
  const names = new Set([...every.filter(beginsAWord), ...every]);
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
}

document.addEventListener("input", ({ target }) => {
  if (!target.matches("[data-text] textarea, [data-links]")) return;
  field = target;
  offer();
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

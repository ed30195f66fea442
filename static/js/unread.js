// Marks the lines and notes that this person has not read.

const source = document.getElementById("words-tray");
const POLL_MS = 15000;
const numbers = (selector) =>
  [...document.querySelectorAll(selector)].map((line) => Number(line.dataset.number));
let unread = source?.dataset.unread.split(" ").filter(Boolean).map(Number);
// The last entry that `unread` accounts for.
let through = Number(document.body.dataset.live);

export function mark() {
  const lines = numbers(`#feed .spoken:not([data-by="${document.body.dataset.member}"])`);
  unread.push(...lines.filter((number) => number > through));
  through = Math.max(through, ...numbers("#feed .entry"));
  for (const line of document.querySelectorAll(".spoken:not(#thread *)")) {
    line.classList.toggle("unread", unread.includes(Number(line.dataset.number)));
  }
  for (const button of document.querySelectorAll("[data-opens-words]")) {
    button.dataset.count = unread.length;
    button.ariaLabel = unread.length ? `Words, ${unread.length} unread` : "Words";
  }
  return unread;
}

export function learn(answer) {
  ({ unread, through } = answer);
  mark();
}

async function ask() {
  const headers = { "HX-Request": "true" };
  const answer = await fetch(`${source.dataset.address}unread/`, { headers }).catch(() => null);
  if (answer?.ok) learn(await answer.json());
}

// Reading sends no update, so a device with marks asks whether another has cleared them.
const askIfMarked = () => unread.length && !document.hidden && ask();

if (source) {
  mark();
  document.addEventListener("table-changed", () => {
    const shown = numbers("#feed .entry");
    const oldest = Math.min(...shown);
    const takenBack = unread.some((number) => number > oldest && !shown.includes(number));
    // After a long gap, words may have passed through the feed unseen.
    if (takenBack || (shown.length && oldest > through)) ask();
    mark();
  });
  setInterval(askIfMarked, POLL_MS);
  window.addEventListener("focus", askIfMarked);
  document.addEventListener("visibilitychange", askIfMarked);
}

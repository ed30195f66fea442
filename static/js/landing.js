// Each open roll's dice land large on the television, one roll after another.

const landing = document.getElementById("landing");
const [ALONE_MS, HURRIED_MS, MOST_WAITING] = [5000, 2200, 8];
const waiting = [];
let seen = Number(document.body.dataset.live);
let timer;

function next() {
  clearTimeout(timer);
  const roll = waiting.shift();
  landing.hidden = !roll;
  landing.replaceChildren(...(roll ? [roll] : []));
  timer = roll && setTimeout(next, waiting.length ? HURRIED_MS : ALONE_MS);
}

function enlarged(entry, roll) {
  const copy = roll.cloneNode(true);
  if (!copy.querySelector(".hint")) {
    const caption = entry.querySelector(".said > p").cloneNode(true);
    caption.className = "hint";
    copy.prepend(caption);
  }
  const dice = copy.querySelectorAll(".dice > *");
  copy.style.setProperty("--count", dice.length || 1);
  for (const [place, die] of dice.entries()) die.style.setProperty("--place", place);
  return copy;
}

document.addEventListener("table-changed", () => {
  const entries = [...document.querySelectorAll("#latest .entry")].reverse();
  const fresh = entries.filter((one) => one.dataset.number > seen && !one.matches(".undone"));
  const wasLast = !waiting.length;
  seen = Math.max(seen, ...entries.map((one) => one.dataset.number));
  for (const entry of fresh) {
    const rolls = entry.querySelectorAll(".shown-roll:has(.dice)");
    waiting.push(...[...rolls].map((roll) => enlarged(entry, roll)));
  }
  // After a gap, or in a flurry, only the latest are still news.
  waiting.splice(0, waiting.length - MOST_WAITING);
  if (!waiting.length || !wasLast) return;
  const wait = timer ? HURRIED_MS / 2 : 0;
  clearTimeout(timer);
  timer = setTimeout(next, wait);
});

// In the command box, the arrows choose, and Enter takes the first.

const box = () => document.getElementById("command");
const found = () => [...document.querySelectorAll("#commands :is(a, button)")];
let entered = false;

// Enter may come before the answer to what was typed, and must not take an older first.
function takeFirst() {
  if (!entered || document.getElementById("commands")?.dataset.typed !== box()?.value) return;
  entered = false;
  found()[0]?.click();
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (!target.closest(".commands") || event.isComposing) return;
  entered = key === "Enter" && target === box() && Boolean(box().value.trim());
  takeFirst();
  const step = { ArrowDown: 1, ArrowUp: -1 }[key];
  if (!step) return;
  event.preventDefault();
  const stops = [box(), ...found()];
  stops.at((stops.indexOf(target) + step) % stops.length).focus();
});

document.addEventListener("htmx:afterSettle", takeFirst);

// On a phone, the referee's screen turns to a fight as it starts, and back to the plan after it.

const fightIsOn = () => Boolean(document.querySelector("#action .in-place"));
const leaf = (name) => document.querySelector(`[name=leaf][value=${name}]`);
let wasOn = fightIsOn();

document.addEventListener("table-changed", () => {
  if (wasOn === fightIsOn()) return;
  wasOn = !wasOn;
  if (document.activeElement.matches("textarea")) return;
  if (wasOn) leaf("action").checked = true;
  else if (leaf("action").checked && document.querySelector(".scene")) leaf("plan").checked = true;
});

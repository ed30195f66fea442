// A hit is seen to land: its target shakes, and the damage floats up from it.

export function showHit(target, points) {
  if (!target.isConnected) return;
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const { x, y, width, height } = target.getBoundingClientRect();
  // Outside the target, which a redraw would take it out of.
  const number = document.body.appendChild(document.createElement("b"));
  Object.assign(number, { className: "hit-number", textContent: `−${points}`, ariaHidden: true });
  Object.assign(number.style, { left: `${x + width / 2}px`, top: `${y + height / 2}px` });
  const rising = { opacity: [1, 1, 0], marginTop: ["0px", still ? "0px" : "-28px"] };
  number.animate(rising, 1800).onfinish = () => number.remove();
  target.animate({ backgroundColor: ["#e85a2c", "transparent"] }, 900);
  if (!still) target.animate({ translate: ["0", "-5px", "5px", "-3px", "0"] }, 300);
}

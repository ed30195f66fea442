// The referee's screen keeps up with play: it opens the next scene, and a phone turns to a fight.

const fightIsOn = () => Boolean(document.querySelector("#action .in-place"));
const sceneNow = () => document.querySelector(".scene.now > details");
const leaf = (name) => document.querySelector(`[name=leaf][value=${name}]`);
let [wasOn, scene] = [fightIsOn(), sceneNow()];

function followScenes() {
  if (scene === sceneNow()) return;
  if (scene) scene.open = false;
  scene = sceneNow();
  if (!scene) return;
  scene.open = true;
  // The last scene was read to its foot, which would leave this one open at its middle.
  scene.firstElementChild.scrollIntoView({ block: "nearest" });
}

function followFight() {
  if (wasOn === fightIsOn()) return;
  wasOn = !wasOn;
  if (document.activeElement.matches("textarea")) return;
  if (wasOn) leaf("action").checked = true;
  else if (leaf("action").checked && scene) leaf("plan").checked = true;
}

document.addEventListener("table-changed", () => {
  followScenes();
  followFight();
});

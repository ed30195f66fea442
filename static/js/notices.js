// What the page has to tell the player: refusals, failures, and the state of the link.

const board = document.getElementById("notices");
const pill = document.getElementById("link-state");
const state = { offline: false, waiting: 0 };

/** Show a message. One with `actions` (labels for functions or addresses) stays until dismissed. */
export function notice(message, { actions = {}, topic = message } = {}) {
  withdraw(topic);
  // Several requests may fail for one reason, which needs saying once.
  const twin = [...board.children].find((card) => card.querySelector("p").textContent === message);
  if (twin && !Object.keys(actions).length) return;
  if (!twin?.dataset.topic.startsWith("tap")) twin?.remove();
  const card = document.getElementById("notice").content.firstElementChild.cloneNode(true);
  card.dataset.topic = topic;
  card.querySelector("p").textContent = message;
  for (const [label, action] of Object.entries(actions)) {
    const control = document.createElement(typeof action === "string" ? "a" : "button");
    Object.assign(control, { className: "button", textContent: label });
    if (typeof action === "string") {
      control.href = action;
    } else {
      control.addEventListener("click", () => {
        card.remove();
        action();
      });
    }
    card.querySelector(".row").append(control);
  }
  board.append(card);
  if (!Object.keys(actions).length) setTimeout(() => card.remove(), 4000 + message.length * 60);
}

/** Say why the server turned something down. All 401s share one lasting notice. */
export function explain({ status, text }) {
  if (status === 401) notice(text, { actions: { "Sign in": signIn }, topic: "shut" });
  else notice(text);
}

export function withdraw(topic) {
  for (const card of [...board.children]) if (card.dataset.topic === topic) card.remove();
}

/** Take down the notices that would have gone by themselves. */
export function withdrawPassing() {
  for (const card of [...board.children]) if (!card.querySelector(".row .button")) card.remove();
}

/** Sign in from a new tab, so that this one keeps whatever was typed. */
export function signIn() {
  window.open(`${document.body.dataset.signIn}?next=${encodeURIComponent(location.pathname)}`);
}

export function linkState(changes) {
  const { offline, waiting } = Object.assign(state, changes);
  const words = [
    offline && "Offline. Reconnecting…",
    waiting && `${waiting} ${waiting === 1 ? "tap" : "taps"} waiting`,
  ].filter(Boolean);
  if (pill.textContent !== words.join(" ")) pill.textContent = words.join(" ");
}

board.addEventListener("click", (event) => {
  if (event.target.closest("[data-dismiss]")) event.target.closest(".notice").remove();
});
for (const greeting of board.children) setTimeout(() => greeting.remove(), 6000);

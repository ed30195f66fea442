// Small conveniences that need nothing from the server.

const YEAR = 365 * 24 * 3600;
const AHEAD = {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "2-digit",
  minute: "2-digit",
};
const browserZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
let timeZone = document.body.dataset.chosenZone ?? browserZone;
try {
  Intl.DateTimeFormat([], { timeZone });
} catch {
  // The server may know a zone that is newer than this browser.
  timeZone = undefined;
}

// Made once each, since making one takes longer than redrawing a fight.
function formatter(style) {
  let made;
  return (moment) => {
    // The server writes times by the 24-hour clock, and these stand beside them.
    made ??= Intl.DateTimeFormat([], { ...style, timeZone, hourCycle: "h23" });
    return made.format(moment);
  };
}
const [dayOf, ahead] = [formatter({}), formatter(AHEAD)];
const today = formatter({ timeStyle: "short" });
const earlier = formatter({ dateStyle: "medium", timeStyle: "short" });

function remember(name, value) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API does not exist on plain http
  document.cookie = `${name}=${value}; path=/; max-age=${YEAR}; samesite=lax`;
}

function localTimes(root) {
  for (const time of root.querySelectorAll("time[data-moment]")) {
    const moment = new Date(time.dateTime);
    const past = dayOf(moment) === dayOf(new Date()) ? today : earlier;
    time.textContent = (time.dataset.moment ? ahead : past)(moment);
  }
}

// The server learns the zone from this cookie. A page drawn before it knew is fetched again.
function tellZone() {
  if (document.cookie.split("; ").includes(`zone=${browserZone}`)) return;
  remember("zone", browserZone);
  if (document.querySelector(`#main [data-zone]:not([data-zone="${timeZone}"])`))
    htmx.ajax("GET", location.href, { target: "#main", select: "#main", swap: "morph" });
}

function filterSkills(root) {
  const wanted = document.getElementById("find-skill")?.value.trim().toLowerCase();
  if (wanted === undefined) return;
  for (const skill of root.querySelectorAll("[data-skill]")) {
    skill.hidden = !skill.dataset.skill.includes(wanted);
  }
}

tellZone();
localTimes(document);
document.addEventListener("drawing", ({ detail }) => {
  localTimes(detail);
  filterSkills(detail);
});
document.addEventListener(
  "input",
  ({ target }) => target.id === "find-skill" && filterSkills(document),
);

document.addEventListener("click", ({ target }) => {
  if (!target.closest("#more")) document.getElementById("more")?.removeAttribute("open");
  if (target.closest("[data-lights]")) {
    const root = document.documentElement;
    root.dataset.theme = getComputedStyle(root).colorScheme === "dark" ? "light" : "dark";
    remember("theme", root.dataset.theme);
  }
  const copier = target.closest("[data-copy]");
  if (copier) {
    copier.parentElement.querySelector("input").select();
    // The clipboard API does not exist on plain http.
    if (document.execCommand("copy")) copier.textContent = "Copied";
  }
  const stepper = target.closest("[data-step]");
  stepper?.parentElement.querySelector("input").stepUp(Number(stepper.dataset.step));
});

// The Sheet tab goes back to whichever of a player's characters they last had open.
const sheet = document.querySelector("[data-own-character]");
if (sheet) remember(...sheet.dataset.ownCharacter.split("="));

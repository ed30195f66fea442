// A rules word opens its entry in a dialog of its own, so that a tray beneath stays as it is.

const dialog = document.getElementById("rule-dialog");
const body = dialog.lastElementChild;

export async function show(word) {
  const entry = word.dataset.rule ?? word.pathname.match(/\/rules\/([^/]+\/[^/]+)\/$/)?.[1];
  if (!entry) return location.assign(word.href);
  body.textContent = "One moment…";
  if (!dialog.open) dialog.showModal();
  const address = `${dialog.dataset.rules}${entry}/tray/?over`;
  await htmx.ajax("GET", address, { source: body, target: body }).catch(() => {});
  // The notice that says what failed lies beneath the dialog.
  if (!body.firstElementChild) dialog.close();
}

// A tap's answer is shown beneath the dialog too.
dialog.addEventListener("submit", ({ target }) => target.matches("[data-tap]") && dialog.close());
dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
// Escape closes the dialog alone, and not the tray.
addEventListener("keydown", (event) => dialog.open && event.stopPropagation(), true);

// A rules word opens its entry in a dialog of its own, so that a tray beneath stays as it is.

const dialog = document.getElementById("rule-dialog");
const body = dialog?.lastElementChild;

async function show(entry) {
  body.textContent = "One moment…";
  if (!dialog.open) dialog.showModal();
  const address = `${dialog.dataset.rules}${entry}/tray/?over`;
  await htmx.ajax("GET", address, { source: body, target: body }).catch(() => {});
  // The notice that says what failed lies beneath the dialog.
  if (!body.firstElementChild) dialog.close();
}

document.addEventListener("click", (event) => {
  const { target } = event;
  const link = target.closest(".in-place a:not([target])");
  const entry =
    target.closest("[data-rule]")?.dataset.rule ??
    link?.pathname.match(/\/rules\/([^/]+\/[^/]+)\/$/)?.[1];
  if (entry && dialog && (!link || link.host === location.host)) {
    event.preventDefault();
    show(entry);
  }
});

if (dialog) {
  // A tap's answer is shown beneath the dialog too.
  dialog.addEventListener("submit", ({ target }) => target.matches("[data-tap]") && dialog.close());
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  // Escape closes the dialog alone, and not the tray.
  addEventListener("keydown", (event) => dialog.open && event.stopPropagation(), true);
}

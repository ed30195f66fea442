// Guards against slips of the finger.

const BOUNCE_MS = 400;
const shield = document.getElementById("bounce");
let lifting;

// After a press that replaces its button, the second half of a double tap lands on a shield.
document.addEventListener("click", ({ target, detail, clientX, clientY }) => {
  const button = target.closest("button");
  const replaced =
    button?.matches("[hx-target='#tray-body']") ||
    (button?.type === "submit" && button.form?.matches("[data-once], #tray form:not([data-stay])"));
  if (!replaced || !detail) return;
  Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
  shield.hidden = false;
  clearTimeout(lifting);
  lifting = setTimeout(() => shield.toggleAttribute("hidden", true), BOUNCE_MS);
});
shield.addEventListener("click", (event) => event.stopPropagation());

// In a form with more to choose, Enter finishes the field and does not send the form.
document.addEventListener("keydown", (event) => {
  const { target: field, key } = event;
  if (key !== "Enter" || !field.matches("input:not([type=search], #real-dice *)")) return;
  const choices = "select, [type=radio], [type=checkbox]";
  if (!(field.form?.matches("[data-tap]") && field.form.querySelector(choices))) return;
  event.preventDefault();
  if (!field.matches(choices)) field.blur();
});

// A menu has done its job once something in it is pressed.
document.addEventListener("click", ({ target }) =>
  target.closest("button")?.closest(".fight-menu")?.removeAttribute("open"),
);

// In any field, a browser silently cuts a paste to fit. Let it all in, for the server to refuse.
document.addEventListener("beforeinput", ({ target, data, inputType }) => {
  if (inputType !== "insertText" || data?.length > 1) target.removeAttribute("maxlength");
});

// Redrawing part of the page without disturbing the person who is using it.

const typedInto = (field) =>
  field.matches("input:not([type=radio], [type=checkbox], [type=hidden]), textarea") &&
  field.value !== field.defaultValue;

const chosenByHand = new WeakSet();
const choiceOf = (node) => node.closest("select, [data-kept]");
document.addEventListener(
  "change",
  ({ target }) => choiceOf(target) && chosenByHand.add(choiceOf(target)),
);

const belongsToTheUser = (name, node) =>
  ["open", "aria-busy"].includes(name) ||
  (name === "value" && typedInto(node)) ||
  (["selected", "checked"].includes(name) && chosenByHand.has(choiceOf(node)));

export function morph(old, fresh, number = 0) {
  document.dispatchEvent(new CustomEvent("drawing", { detail: fresh }));
  Idiomorph.morph(old, fresh, {
    callbacks: {
      // A script that looks after an element itself cancels this event.
      beforeNodeMorphed: (node, next) =>
        !node.dataset?.text ||
        node.dispatchEvent(
          new CustomEvent("redraw", { bubbles: true, cancelable: true, detail: { next, number } }),
        ),
      beforeAttributeUpdated: (name, node) => !belongsToTheUser(name, node),
    },
  });
  htmx.process(old);
}

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content.firstElementChild;
}

htmx.defineExtension("morph", {
  isInlineSwap: (style) => style === "morph",
  handleSwap(style, target, fragment) {
    if (style !== "morph") return false;
    morph(target, fragment instanceof DocumentFragment ? fragment.firstElementChild : fragment);
    return [target];
  },
});

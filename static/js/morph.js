// Redrawing part of the page without disturbing the person who is using it.

import { onDemand } from "./on-demand.js";

const typedInto = (field) =>
  field.matches("input:not([type=radio], [type=checkbox], [type=hidden]), textarea") &&
  field.value !== field.defaultValue;

const chosenByHand = new WeakSet();
const choiceOf = (node) => node.closest("select, [data-kept]");
const groupOf = (node) => node.closest("fieldset, label") ?? node;
document.addEventListener("change", ({ target }) => {
  chosenByHand.add(choiceOf(target) ?? groupOf(target));
});

// The server sends no inline style, so any is a script's, such as a picture's zoom.
const belongsToTheUser = (name, node, keepChoices) =>
  ["open", "aria-busy", "style"].includes(name) ||
  (name === "value" && typedInto(node)) ||
  (["selected", "checked"].includes(name) &&
    chosenByHand.has(choiceOf(node) ?? (keepChoices ? groupOf(node) : null)));

// Most of a region is as it was. A field is never taken to be, since its markup is not its state.
const FIELDS = "input:not([type=hidden]), select, option, textarea, [data-text]";
const isUnchanged = (node, next) =>
  node.isEqualNode(next) && !(node.matches?.(FIELDS) || node.querySelector?.(FIELDS));

/** `keepChoices` is for HTML that was drawn without the user's choices being sent. */
export function morph(old, fresh, { number = 0, keepChoices = false } = {}) {
  document.dispatchEvent(new CustomEvent("drawing", { detail: fresh }));
  Idiomorph.morph(old, fresh, {
    callbacks: {
      // A script that looks after an element itself cancels this event.
      beforeNodeMorphed: (node, next) => {
        // What such an element has fetched for itself is not in the fresh HTML.
        if (node.dataset?.lazy === "" || isUnchanged(node, next)) return false;
        const points = node.dataset?.struck && next.dataset.struck - node.dataset.struck;
        if (points > 0)
          onDemand("./hits.js").then(
            (hits) => hits.showHit(node, points),
            () => {},
          );
        return (
          !node.dataset?.text ||
          node.dispatchEvent(
            new CustomEvent("redraw", {
              bubbles: true,
              cancelable: true,
              detail: { next, number },
            }),
          )
        );
      },
      beforeAttributeUpdated: (name, node) => !belongsToTheUser(name, node, keepChoices),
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

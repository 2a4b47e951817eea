// Building and changing the elements of a game's page. A manual needs none of this.

import { copy } from "./dom.js";
import { say } from "./language.js";

/**
 * The first element of some markup, which must be the server's or a constant.
 * @param {string} markup
 */
export function parse(markup) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  return document.adoptNode(find(template.content, "*"));
}

/**
 * An element that is known to be there.
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLElement}
 */
export function find(parent, selector) {
  const found = parent.querySelector(selector);
  if (!found) throw new Error(`there is no ${selector}`);
  return /** @type {HTMLElement} */ (found);
}

/**
 * Sets an element's text, and says whether that changed it.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  const changed = element.textContent !== text;
  if (changed) element.textContent = text;
  return changed;
}

/**
 * Makes in `live` just the changes that lead from `before` to `after`. Whatever else has happened
 * to it survives: focus, a held pointer, a flash under way.
 * @param {Element} live
 * @param {Element} before
 * @param {Element} after
 */
export function patch(live, before, after) {
  if (before.tagName !== after.tagName) return live.replaceWith(after.cloneNode(true));

  for (const { name } of before.attributes) {
    if (!after.hasAttribute(name)) live.removeAttribute(name);
  }
  for (const { name, value } of after.attributes) {
    if (before.getAttribute(name) !== value) live.setAttribute(name, value);
  }
  if (after.tagName === "text") {
    if (before.textContent !== after.textContent) live.textContent = after.textContent;
    return;
  }

  const children = [...live.children];
  for (const [index, next] of [...after.children].entries()) {
    const [child, previous] = [children[index], before.children[index]];
    if (child && previous) patch(child, previous, next);
    else live.append(next.cloneNode(true));
  }
  for (const extra of children.slice(after.children.length)) extra.remove();
}

/**
 * Plays the CSS animation that goes with an attribute, from its start.
 * @param {HTMLElement} element
 * @param {string} attribute
 */
export function replay(element, attribute) {
  element.removeAttribute(attribute);
  // Asking for the animations makes the browser notice that this one has gone.
  element.getAnimations();
  element.setAttribute(attribute, "");
}

/**
 * Copies an element's text, or else selects it, and says on the button which of the two it did.
 * @param {Element} element
 * @param {Element} button
 */
export async function copyOrSelect(element, button) {
  const copied = await copy(element.textContent);
  if (!copied) getSelection()?.selectAllChildren(element);
  write(button, copied ? say("copied") : say("copy-by-hand"));
}

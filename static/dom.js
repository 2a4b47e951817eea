// Typed access to the page.

/**
 * The element that a selector names. Its absence is a fault in a template.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function one(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

/**
 * Every element of a type that a selector names.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T[]}
 */
export function all(selector, type) {
  const elements = [...document.querySelectorAll(selector)];
  return elements.flatMap((element) => (element instanceof type ? [element] : []));
}

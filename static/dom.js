// Typed access to the page, and to what it remembers.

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
  return [...document.querySelectorAll(selector)].filter((element) => element instanceof type);
}

/**
 * A value that lasts as long as the tab, apart for each page and each set of rules.
 * @template T
 * @param {string} name
 * @param {T} empty
 */
export function remembered(name, empty) {
  const key = `fusebook:${name}:${document.title}`;
  return {
    /** @returns {T} */
    load() {
      try {
        return JSON.parse(sessionStorage.getItem(key) ?? "null") ?? empty;
      } catch {
        return empty;
      }
    },
    /** @param {T} value */
    save(value) {
      try {
        sessionStorage.setItem(key, JSON.stringify(value));
      } catch {
        // Storage is blocked or full, so the value lasts as long as the page.
      }
    },
  };
}

// What a manual remembers through a reload.

/**
 * A value that lasts as long as the tab, apart for each manual.
 * @template T
 * @param {string} name
 * @param {T} empty
 */
export function remembered(name, empty) {
  const key = `fusebook:${name}:${document.documentElement.dataset.manual}`;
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

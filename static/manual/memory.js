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

/**
 * Clears every manual's notes and marks, unless they are about this bomb.
 * @param {string} bomb
 */
export function forgetUnless(bomb) {
  try {
    if (sessionStorage.getItem("fusebook:bomb") === bomb) return;
    const stale = Object.keys(sessionStorage).filter((key) => /^fusebook:(notes|marks):/.test(key));
    for (const key of stale) sessionStorage.removeItem(key);
    sessionStorage.setItem("fusebook:bomb", bomb);
  } catch {
    // Storage is blocked, so there is nothing to clear.
  }
}

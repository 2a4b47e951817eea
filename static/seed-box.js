// The Rule seed box. The server reads what was typed, so that there is only one reading.

import { ROOT, one } from "./dom.js";

/**
 * Makes the box answer in place when its text is no seed.
 * @param {() => string} fragment Where in the new manual to arrive.
 */
export function startSeedBox(fragment) {
  const input = one("#seed", HTMLInputElement);
  const message = one("#seed-message", HTMLElement);
  let asking = new AbortController();

  /**
   * Shows a problem, or none, and drops any answer that is still on its way.
   * @param {string} problem
   */
  function settle(problem) {
    asking.abort();
    message.textContent = problem;
    input.ariaInvalid = problem ? "true" : null;
  }

  /** @param {number} seed */
  function open(seed) {
    const path = `${ROOT}/manual/${seed}`;
    if (path !== location.pathname) return location.assign(path + fragment());
    message.textContent = `This is manual ${seed} already.`;
  }

  // After Back, another manual's number must not stand in this one's box.
  addEventListener("pagehide", () => input.form?.reset());
  input.addEventListener("input", () => settle(""));
  input.form?.addEventListener("submit", async (event) => {
    event.preventDefault();
    settle("");
    const { signal } = (asking = new AbortController());
    try {
      const response = await fetch(`${ROOT}/api/seed?${new URLSearchParams({ typed: input.value })}`, {
        signal: AbortSignal.any([signal, AbortSignal.timeout(8000)]),
      });
      if (!response.ok) return settle(`The server could not read that (${response.status}).`);
      /** @type {{ seed: number | null, problem: string | null }} */
      const { seed, problem } = await response.json();
      if (seed === null) settle(problem ?? "");
      else open(seed);
    } catch {
      if (!signal.aborted) settle("The server did not answer. Check the connection and try again.");
    }
  });
}

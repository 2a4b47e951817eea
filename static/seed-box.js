// The Rule seed box. The server reads what was typed, so that there is only one reading.

import { ROOT, one } from "./dom.js";
import { say } from "./language.js";

const NO_ANSWER = say("seed-no-answer");

/**
 * Makes the box answer in place when its text is no seed.
 * @param {() => string | undefined} section Where in the new manual to arrive.
 */
export function startSeedBox(section) {
  const input = one("#seed", HTMLInputElement);
  const message = one("#seed-message", HTMLElement);
  const status = one("#seed-status", HTMLElement);
  let asking = new AbortController();

  /**
   * Shows a problem, or none, and drops any answer that is still on its way.
   * @param {string} problem
   */
  function settle(problem) {
    asking.abort();
    status.textContent = "";
    message.textContent = problem;
    input.ariaInvalid = problem ? "true" : null;
  }

  /** @param {number} seed */
  function open(seed) {
    const path = `${ROOT}/manual/${seed}`;
    const id = section();
    if (path !== location.pathname) return location.assign(id ? `${path}#${id}` : path);
    status.textContent = "";
    message.textContent = say("seed-same", { seed });
  }

  // After Back, another manual's number must not stand in this one's box.
  addEventListener("pagehide", () => {
    input.form?.reset();
    settle("");
  });
  input.addEventListener("input", () => settle(""));
  input.form?.addEventListener("submit", async (event) => {
    event.preventDefault();
    settle("");
    const { signal } = (asking = new AbortController());
    const giveUp = () => signal.aborted || settle(NO_ANSWER);
    const timer = setTimeout(giveUp, 8000);
    status.textContent = say("seed-opening");
    try {
      const query = new URLSearchParams({ typed: input.value });
      const response = await fetch(`${ROOT}/api/seed?${query}`, { signal });
      if (!response.ok) return settle(say("seed-refused", { status: response.status }));
      /** @type {{ seed: number | null, problem: string | null }} */
      const { seed, problem } = await response.json();
      if (seed === null) settle(problem ?? "");
      else open(seed);
    } catch {
      giveUp();
    } finally {
      clearTimeout(timer);
    }
  });
}

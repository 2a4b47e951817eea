// The manual in an Expert's frame. It is loaded again and again until all of it is there.

import { write } from "../elements.js";
import { say } from "../language.js";
import { part } from "./page.js";

/** How long the first try may take. Each later one gets that much more, since the network may be slow. */
const PATIENCE = 8000;
/** The pause after a try that failed. */
const RETRY = 1000;

/**
 * Whether a frame holds a manual with its styles and scripts, and no error page.
 * @param {Document | null} manual A browser's own error page cannot be read.
 */
function isWhole(manual) {
  if (!manual?.documentElement.hasAttribute("data-started")) return false;
  try {
    return [...manual.querySelectorAll("link")].every(({ rel, sheet }) => rel !== "stylesheet" || sheet?.cssRules.length);
  } catch {
    // Nor can a style sheet that failed.
    return false;
  }
}

/**
 * Shows a manual until the signal is aborted.
 * @param {{src: string, title: string}} manual
 * @param {(manual: Window) => void} onLoad
 * @param {AbortSignal} signal
 */
export function openManual(manual, onLoad, signal) {
  const [holder, notice] = [part("manual"), part("manual-notice")];
  let next = 0;

  /** @param {number} tries */
  function load(tries) {
    const frame = Object.assign(document.createElement("iframe"), manual);
    write(notice, tries > 1 ? say("manual-failed") : say("manual-loading"));
    next = setTimeout(load, PATIENCE * tries, tries + 1);
    frame.addEventListener("load", () => {
      clearTimeout(next);
      if (frame.contentWindow && isWhole(frame.contentDocument)) {
        write(notice, "");
        onLoad(frame.contentWindow);
      } else {
        next = setTimeout(load, RETRY, Math.max(tries, 2));
      }
    });
    holder.replaceChildren(frame);
  }

  signal.addEventListener("abort", () => {
    clearTimeout(next);
    holder.replaceChildren();
  });
  load(1);
}

// The page on which a mission is armed.

/** @import { Checked } from "./setup.js" */

import { ROOT, one } from "../dom.js";
import { showProgress } from "./progress.js";

showProgress();
// Back can bring this page out of a cache, after a win.
addEventListener("pageshow", showProgress);

// Behind a proxy that hides the host, only the browser knows the site's address.
if (!one(".share-link", HTMLElement).textContent?.startsWith(`${location.origin}/`)) {
  const query = new URLSearchParams({ seed: one("#seed", HTMLInputElement).value, origin: location.origin });
  /** @type {Checked | undefined} */
  const checked = await fetch(`${ROOT}/play/check?${query}`)
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => undefined);
  if (checked) {
    one("#manual-card", HTMLElement).innerHTML = checked.card;
    one("#reach", HTMLElement).innerHTML = checked.reach;
  }
}

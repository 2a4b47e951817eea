// The page on which a mission is armed.

import { one } from "../dom.js";
import { RETRY, checkFields } from "./check.js";
import { showProgress } from "./progress.js";

/** @param {"first" | "again"} attempt */
async function renewCard(attempt) {
  const checked = await checkFields([["seed", one("#seed", HTMLInputElement).value]], attempt);
  if (!checked) return void setTimeout(() => renewCard("again"), RETRY);
  one("#manual-card", HTMLElement).innerHTML = checked.card;
  one("#reach", HTMLElement).innerHTML = checked.reach;
}

showProgress();
// Back can bring this page out of a cache, after a win.
addEventListener("pageshow", showProgress);

// Behind a proxy that hides the host, only the browser knows the site's address.
if (!one(".share-link", HTMLElement).textContent?.startsWith(`${location.origin}/`)) void renewCard("first");

// Which section is being read.

import { all, one } from "../dom.js";

const sections = all("main > section", HTMLElement);
const introduction = one("#introduction", HTMLElement);
const links = all("#contents a", HTMLAnchorElement);

/** The last section to start near the top of the window, or above it; -1 on the cover. */
function currentIndex() {
  const covered = parseFloat(getComputedStyle(introduction).scrollMarginTop);
  const line = covered + Math.min((innerHeight - covered) / 3, 240);
  return sections.findLastIndex((section) => section.getBoundingClientRect().top < line);
}

/** The fragment that leads to the section being read. The top of the page has none. */
export function currentFragment() {
  const section = scrollY > 0 && sections[currentIndex()];
  return section ? `#${section.id}` : "";
}

/**
 * Goes to the next or the previous section, without adding to the history.
 * @param {1 | -1} by
 */
export function step(by) {
  const section = sections[Math.max(currentIndex(), 0) + by];
  if (section) location.replace(`#${section.id}`);
}

function showPlace() {
  const current = links[Math.max(currentIndex(), 0)];
  if (current?.ariaCurrent) return;
  for (const link of links) link.ariaCurrent = link === current ? "location" : null;
}

export function startPlace() {
  addEventListener("scroll", showPlace, { passive: true });
  addEventListener("resize", showPlace);
  showPlace();
}

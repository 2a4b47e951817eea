// Marks on lines, rows and columns: a finger to keep the reader's place.

import { all, one } from "../dom.js";
import { remembered } from "./memory.js";

const MARKABLE = ".markable > :not(th)";
/** @type {Record<string, number>} */
const ARROWS = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

export function startMarks() {
  const items = all(MARKABLE, HTMLElement);
  const clear = one("#clear-marks", HTMLElement);
  const main = one("main", HTMLElement);
  const stored = remembered("marks", /** @type {number[]} */ ([]));
  const marks = new Set(stored.load());

  function show() {
    items.forEach((item, index) => (item.ariaCurrent = marks.has(index) ? "true" : null));
    clear.hidden = marks.size === 0;
    stored.save([...marks]);
  }

  /** @param {HTMLElement} item */
  function toggle(item) {
    const index = items.indexOf(item);
    if (!marks.delete(index)) marks.add(index);
    show();
  }

  // Tab stops once in each list, and the arrow keys go on from there.
  for (const item of items) {
    item.tabIndex = item.previousElementSibling?.matches(MARKABLE) ? -1 : 0;
  }

  main.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element) || target.closest("a, label")) return;
    const item = target.closest(MARKABLE);
    if (!(item instanceof HTMLElement)) return;
    toggle(item);
    // After a click the arrow keys and the space bar should still scroll the page.
    item.blur();
  });

  main.addEventListener("keydown", (event) => {
    const item = event.target;
    if (!(item instanceof HTMLElement && item.matches(MARKABLE)) || event.altKey) return;
    const by = ARROWS[event.key];
    if (by) items[items.indexOf(item) + by]?.focus();
    else if (event.key === "Enter" || event.key === " ") toggle(item);
    else return;
    event.preventDefault();
  });

  clear.addEventListener("click", () => {
    marks.clear();
    show();
  });
  show();
}

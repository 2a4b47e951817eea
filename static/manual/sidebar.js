// The sidebar's buttons, and the menu that it becomes on a narrow screen.

import { copy, one } from "../dom.js";
import { currentFragment } from "./place.js";
import { startSeedBox } from "../seed-box.js";

const slot = one("#sidebar", HTMLElement);
const sidebar = one(".sidebar", HTMLElement);
const main = one("main", HTMLElement);
const menu = one("#menu", HTMLButtonElement);
const isNarrow = () => menu.offsetParent !== null;

/** @param {boolean} wanted */
export function showMenu(wanted) {
  const open = wanted && isNarrow();
  // The sidebar leaves the flow, and the page must not move up into its place.
  slot.style.height = open ? `${slot.getBoundingClientRect().height}px` : "";
  sidebar.classList.toggle("open", open);
  menu.ariaExpanded = String(open);
  main.inert = open;
}

async function copyLink() {
  const link = location.origin + location.pathname;
  const status = one("#copy-status", HTMLElement);
  status.textContent = (await copy(link)) ? "Link copied." : `Copy this link: ${link}`;
  sidebar.addEventListener("focusout", () => status.replaceChildren(), { once: true });
}

export function startSidebar() {
  startSeedBox(currentFragment);
  one("#copy-link", HTMLElement).addEventListener("click", copyLink);
  one("#print", HTMLElement).addEventListener("click", () => print());
  one("#contents", HTMLElement).addEventListener("click", () => showMenu(false));
  one(".notepad summary", HTMLElement).addEventListener("click", () => showMenu(false));
  menu.addEventListener("click", () => showMenu(menu.ariaExpanded !== "true"));
  addEventListener("pagehide", () => showMenu(false));
  addEventListener("resize", () => isNarrow() || showMenu(false));
}

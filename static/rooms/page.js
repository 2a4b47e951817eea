// What the parts of a room's page share: its elements, and its notices.

import { one } from "../dom.js";
import { copyOrSelect, write } from "../elements.js";

/** How long a passing notice stays. */
const READING = 8000;

/** @param {string} id */
export const part = (id) => one(`#${id}`, HTMLElement);

/** Whether the room is a team in a race, whose organiser chooses the bomb and the players. */
export const IS_TEAM = document.querySelector("#room[data-team]") !== null;

let fading = 0;

/**
 * Says something for a few seconds, wherever the player is looking.
 * @param {string} text
 */
export function notify(text) {
  write(part("room-notice"), text);
  clearTimeout(fading);
  fading = setTimeout(() => write(part("room-notice"), ""), READING);
}

/** @type {WeakMap<Element, string>} */
const filled = new WeakMap();

/**
 * Gives an element the server's HTML, unless it has it: a click on a replaced link is lost.
 * @param {Element} element
 * @param {string} html
 */
export function fill(element, html) {
  if (filled.get(element) !== html) element.innerHTML = html;
  filled.set(element, html);
}

/** Copies the link of the invitation. */
export const copyLink = () => copyOrSelect(part("room-link"), part("copy"));

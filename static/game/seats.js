// A room's list of players. Names only ever become text nodes.

import { one } from "../dom.js";

/**
 * @typedef {{id: number, name: string, label: string, away: boolean}} Player
 * @typedef {{you: number, host: number, defuser: number, seats: Player[]}} Seats
 */

/** @param {Player | undefined} player */
export function nameOf(player) {
  return player?.label ?? "nobody";
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {string} textContent
 */
function element(tag, className, textContent) {
  return Object.assign(document.createElement(tag), { className, textContent });
}

/**
 * @param {Seats} seats
 * @param {(id: number) => void} handBomb
 */
export function showSeats({ you, host, defuser, seats }, handBomb) {
  const list = one("#seats", HTMLElement);
  const focused = list.querySelector(":focus")?.id;
  const rows = seats.map((player) => {
    const isDefuser = player.id === defuser;
    const notes = [player.id === you && "you", player.id === host && "host", player.away && "away"];
    const row = element("li", isDefuser ? "defuser" : "", "");
    row.append(
      element("span", "role label", isDefuser ? "Defuser" : "Expert"),
      element("bdi", "", nameOf(player)),
      element("span", "muted", notes.filter(Boolean).join(", ")),
    );
    if (!isDefuser && !player.away && (you === player.id || you === host)) {
      const button = element("button", "", you === player.id ? "Take the bomb" : "Make Defuser");
      button.id = `hand-${player.id}`;
      button.addEventListener("click", () => handBomb(player.id));
      row.append(button);
    }
    return row;
  });
  list.replaceChildren(...rows);
  if (focused) document.getElementById(focused)?.focus();
}

// The players of a room, and this player's name. Names only ever become text nodes.

/** @import { Ask, Player, Seats } from "./messages.js" */

import { all, one } from "../dom.js";
import { find, parse, write } from "../elements.js";
import { list, say } from "../language.js";
import { SharedField } from "./field.js";
import { IS_TEAM, notify, part } from "./page.js";

const ROW = `
  <li tabindex="-1">
    <span class="who"><bdi></bdi> <span class="muted"><span class="role"></span> <span class="notes"></span></span></span>
    <button type="button" data-request="hand-bomb"></button>
    <button class="quiet more" type="button" aria-expanded="false">⋯</button>
    <span class="modules"></span>
    <span class="actions">
      <button type="button" data-request="hand-over">${say("make-host")}</button>
      <button type="button" data-request="remove">${say("remove-player")}</button>
    </span>
  </li>`;

/**
 * @param {Seats} seats
 * @param {number} id
 */
export const labelOf = ({ seats }, id) => seats.find((player) => player.id === id)?.label ?? say("somebody");

/**
 * This player's modules of a split manual, in words.
 * @param {Seats} seats
 */
export const ownShare = ({ you, seats }) => list(Object.values(seats.find(({ id }) => id === you)?.share ?? {}));

export class Players {
  #ask;
  #list = part("seats");
  #name = one("#name", HTMLInputElement);
  /** @type {Map<number, HTMLElement>} A row lasts as long as its seat, so no click or focus is lost. */
  #rows = new Map();
  #sharedName;

  /** @param {Ask} ask */
  constructor(ask) {
    this.#ask = ask;
    this.#sharedName = new SharedField(this.#name, (name) => ask({ name }));
    // The player may have typed before this script loaded.
    if (this.#name.value) this.#sharedName.edit();
    this.#name.addEventListener("keydown", ({ key }) => key === "Enter" && this.#name.blur());
    for (const button of all(".leave", HTMLElement)) button.addEventListener("click", () => ask("leave"));
  }

  /**
   * @param {Seats} seats
   * @param {boolean} isMidRound
   * @param {boolean} isConnected
   */
  show(seats, isMidRound, isConnected) {
    const focused = [...this.#rows.values()].find((row) => row.contains(document.activeElement));
    const control = /** @type {HTMLElement} */ (document.activeElement);
    for (const [id, row] of this.#rows) {
      if (seats.seats.some((player) => player.id === id)) continue;
      row.remove();
      this.#rows.delete(id);
    }
    for (const player of seats.seats) this.#showPlayer(player, seats, isMidRound);
    // The button that was pressed may have gone, and the keyboard must keep its place.
    if (focused && !control.offsetParent) (focused.isConnected ? focused : this.#list).focus();

    const you = seats.seats.find(({ id }) => id === seats.you);
    this.#sharedName.show(you?.name ?? "", isConnected);
    this.#name.placeholder = you?.name ? "" : (you?.label ?? "");
  }

  /**
   * @param {Player} player
   * @param {Seats} seats
   * @param {boolean} isMidRound
   */
  #showPlayer({ id, label, away, share }, { you, host, defuser }, isMidRound) {
    const row = this.#rows.get(id) ?? this.#addRow(id);
    const button = (/** @type {string} */ request) => find(row, `[data-request=${request}]`);
    const notes = [id === you && say("seat-you"), id === host && say("seat-host"), away && say("seat-away")];
    row.classList.toggle("defuser", id === defuser);
    row.classList.toggle("away", away);
    write(find(row, "bdi"), label);
    write(find(row, ".role"), id === defuser ? say("defuser") : say("expert"));
    write(find(row, ".notes"), list(notes.filter((note) => note !== false)));
    const modules = list(Object.values(share));
    write(find(row, ".modules"), modules && say("seat-reads", { modules }));
    write(button("hand-bomb"), id === you ? say("take-bomb") : say("make-defuser"));
    button("hand-bomb").hidden = isMidRound || away || id === defuser || (you !== id && you !== host);
    button("hand-over").hidden = away;
    const more = find(row, ".more");
    more.ariaLabel = say("more-for", { name: label });
    more.hidden = you !== host || id === you || IS_TEAM;
    if (more.hidden) more.ariaExpanded = "false";
  }

  /** @param {number} id */
  #addRow(id) {
    const row = this.#list.appendChild(parse(ROW));
    const more = find(row, ".more");
    more.addEventListener("click", () => (more.ariaExpanded = String(more.ariaExpanded !== "true")));
    row.addEventListener("click", ({ target, detail }) => {
      const request = target instanceof HTMLElement && target.dataset.request;
      // The second half of a double tap may land on another player's row.
      if (request && detail < 2) void this.#ask({ [request]: id });
    });
    this.#rows.set(id, row);
    return row;
  }
}

/**
 * Tells the player of a change of host.
 * @param {Seats | undefined} before
 * @param {Seats} seats
 */
export function announceHost(before, seats) {
  if (!before || before.host === seats.host) return;
  notify(seats.host === seats.you ? say("you-are-host") : say("new-host", { name: labelOf(seats, seats.host) }));
}

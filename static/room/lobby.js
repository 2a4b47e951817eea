// A room between rounds: the invitation, the last debrief, the next bomb and the way to start it.

/** @import { Ask, Debrief, Seats, Setup } from "./messages.js" */

import { write } from "../bomb/dom.js";
import { ROOT, copy, one } from "../dom.js";
import { fill, part } from "./page.js";
import { labelOf } from "./seats.js";
import { Settings } from "./settings.js";

export class Lobby {
  #settings;

  /** @param {Ask} ask */
  constructor(ask) {
    this.#settings = new Settings(ask);
    onPress("start", () => this.#settings.start("start"));
    onPress("new-manual", () => this.#settings.start("start-with-new-manual"));
    part("invitation").addEventListener("click", ({ target }) => target === part("copy") && copyLink());
  }

  /**
   * @param {{seats: Seats, setup: Setup, debrief?: Debrief}} said
   * @param {boolean} isConnected
   */
  show({ seats, setup, debrief }, isConnected) {
    const isHost = seats.you === seats.host;
    fill(part("debrief"), debrief?.html ?? "");
    write(part("chosen-manual"), `Manual ${setup.seed}`);
    one("#chosen-manual", HTMLAnchorElement).href = `${ROOT}/manual/${setup.seed}`;
    write(part("chosen-check"), setup.check);
    write(part("chosen-words"), setup.words);
    this.#settings.show(isHost ? setup.query : undefined, isConnected);

    write(part("role"), seats.you === seats.defuser ? "You are the Defuser." : "You are an Expert.");
    write(part("waiting"), waitingFor(seats));
    part("launch").hidden = !isHost;
    part("new-manual").hidden = !debrief;
    write(part("start"), debrief ? "Play again" : "Arm the bomb");
  }
}

/** @param {Seats} seats */
function waitingFor(seats) {
  const { you, host, defuser } = seats;
  const isAway = seats.seats.some(({ id, away }) => id === defuser && away);
  if (isAway) return `${labelOf(seats, defuser)} has the bomb, but is away.`;
  if (you !== host) return `${labelOf(seats, host)} starts the round.`;
  return seats.seats.length > 1 ? "" : "Invite an Expert.";
}

/**
 * Lets a button do its work once for a double tap, and not again until that is done.
 * @param {string} id
 * @param {() => Promise<unknown>} work
 */
function onPress(id, work) {
  const button = part(id);
  button.addEventListener("click", async ({ detail }) => {
    if (detail > 1 || button.ariaBusy) return;
    button.ariaBusy = "true";
    await work();
    button.ariaBusy = null;
  });
}

async function copyLink() {
  const copied = await copy(part("room-link").textContent);
  if (!copied) getSelection()?.selectAllChildren(part("room-link"));
  write(part("copy"), copied ? "Copied" : "Selected: copy it now");
}

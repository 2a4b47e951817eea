// A room between rounds: the last debrief, the next bomb and the way to start it, and the evening.

/** @import { Ask, Debrief, Mission, Said, Seats } from "./messages.js" */

import { ROOT, all, one } from "../dom.js";
import { find, write } from "../elements.js";
import { showProgress } from "../game/progress.js";
import { say } from "../language.js";
import { IS_TEAM, copyLink, fill, part } from "./page.js";
import { labelOf } from "./seats.js";
import { Settings } from "./settings.js";

export class Lobby {
  #ask;
  #settings;
  #missions = one("#missions", HTMLSelectElement);
  #split = one("#split", HTMLInputElement);
  /** @type {Map<string, (() => Promise<unknown>) | undefined>} What each button does just now, by its id. */
  #work = new Map();
  /** @type {string | null | undefined} The mission on the screen. Freeplay is `null`. */
  #shown;

  /** @param {Ask} ask */
  constructor(ask) {
    this.#ask = ask;
    this.#settings = new Settings(ask);
    this.#missions.addEventListener("change", () => ask({ mission: this.#missions.value }));
    this.#split.addEventListener("change", () => ask({ split: this.#split.checked }));
    part("invitation").addEventListener("click", ({ target }) => target === part("copy") && copyLink());
    for (const form of all("#name-team", HTMLFormElement)) {
      form.addEventListener("submit", async (event) => {
        event.preventDefault();
        if (!(await ask({ "name-team": one("#new-name", HTMLInputElement).value }))) return;
        form.reset();
        scrollTo(0, 0);
      });
    }
  }

  /**
   * @param {Said & Required<Pick<Said, "seats" | "mission" | "setup">>} said
   * @param {{isConnected: boolean, isAsking: boolean}} link
   */
  show({ seats, mission, setup, round, evening }, { isConnected, isAsking }) {
    const isHost = seats.you === seats.host;
    const isChooser = isHost && !IS_TEAM;
    const chosen = mission.isFreeplay ? null : mission.id;
    const last = round?.type === "debrief" ? round : undefined;
    // Once the host has moved on, the last debrief makes way for the next bomb.
    const debrief = IS_TEAM || last?.mission === chosen ? last : undefined;
    const place = part(debrief ? "debrief-first" : "debrief-last");
    if (!place.contains(part("debrief"))) place.append(part("debrief"));
    fill(part("debrief"), last?.html ?? "");
    fill(part("evening"), evening?.html ?? "");

    const { seed, check } = chosen ? mission : setup;
    fill(part("mission"), chosen ? mission.html : "");
    showProgress();
    const name = chosen && find(this.#missions, `[value="${chosen}"]`).textContent;
    const title = name && (chosen === "daily" ? name : say("chosen-mission", { name }));
    write(part("to-next-bomb"), title || say("freeplay"));
    write(part("chosen-manual"), say("manual-name", { seed }));
    one("#chosen-manual", HTMLAnchorElement).href = `${ROOT}/manual/${seed}`;
    write(part("chosen-check"), check);
    write(part("chosen-words"), chosen ? "" : say("chosen-freeplay", { setup: setup.words }));
    this.#settings.show(isChooser && !chosen ? setup.query : undefined, isConnected);
    part("choose").hidden = !isChooser;
    part("split-row").hidden = !isHost;
    part("missions-row").hidden = !chosen;
    // A control holds the host's choice until the room has answered.
    if (!isAsking) [this.#missions.value, this.#split.checked] = [mission.id, seats.isSplit];

    write(part("role"), seats.you === seats.defuser ? say("you-are-defuser") : say("you-are-expert"));
    write(part("waiting"), waitingFor(seats));
    this.#showButtons(seats, mission, debrief);
    if (this.#shown !== undefined && this.#shown !== chosen && !document.activeElement?.matches("#name, #missions")) {
      part("next-bomb").scrollIntoView();
    }
    this.#shown = chosen;
  }

  /**
   * @param {Seats} seats
   * @param {Mission} mission
   * @param {Debrief | undefined} debrief Of a round of the bomb that is still chosen.
   */
  #showButtons(seats, { id, next, isFreeplay }, debrief) {
    const { you, host, nextDefuser } = seats;
    const ask = (/** @type {object | string} */ request) => () => this.#ask(request);
    const start = isFreeplay ? () => this.#settings.start("start") : ask({ "start-mission": id });
    const isWon = debrief?.outcome === "defused";
    const again = isFreeplay || isWon ? say("play-again") : say("try-again");

    part("launch").hidden = you !== host || IS_TEAM;
    if (isWon && !isFreeplay && next) {
      this.#offer("start", say("next-mission"), ask({ mission: next }));
      this.#offer("other-start", again, start);
    } else {
      const anew = () => this.#settings.start("start-with-new-manual");
      this.#offer("start", debrief ? again : say("arm"), start);
      this.#offer("other-start", say("play-new-manual"), debrief && isFreeplay ? anew : undefined);
    }
    this.#offer("mode", isFreeplay ? say("missions") : say("freeplay"), ask(isFreeplay ? { mission: id } : "freeplay"));
    this.#offer("daily", say("daily-bomb"), id === "daily" ? undefined : ask({ mission: "daily" }));
    const mayPass = nextDefuser !== null && (you === host || you === nextDefuser);
    const turn = you === nextDefuser ? say("take-turn") : say("pass-to", { name: labelOf(seats, nextDefuser ?? 0) });
    this.#offer("turn", turn, mayPass ? ask({ "hand-bomb": nextDefuser }) : undefined);
  }

  /**
   * Gives a button its work, or hides it if it has none. It works once for a double tap, and not
   * again until that work is done.
   * @param {string} id
   * @param {string} label
   * @param {(() => Promise<unknown>) | undefined} work
   */
  #offer(id, label, work) {
    const button = part(id);
    if (!this.#work.has(id)) {
      button.addEventListener("click", async ({ detail }) => {
        if (detail > 1 || button.ariaBusy) return;
        button.ariaBusy = "true";
        await this.#work.get(id)?.();
        button.ariaBusy = null;
      });
    }
    this.#work.set(id, work);
    write(button, label);
    if (!work && document.activeElement === button) part("role").focus();
    button.hidden = !work;
  }
}

/** @param {Seats} seats */
function waitingFor(seats) {
  const { you, host, defuser } = seats;
  const isAway = seats.seats.some(({ id, away }) => id === defuser && away);
  if (isAway) return say("defuser-away", { name: labelOf(seats, defuser) });
  if (IS_TEAM) return "";
  if (you !== host) return say("host-starts", { name: labelOf(seats, host) });
  return seats.seats.length > 1 ? "" : say("invite-expert");
}

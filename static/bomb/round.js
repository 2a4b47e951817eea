// A live round. The server deals and judges; the browser draws what the Defuser sees, and holds no
// rules or answers. The page must link `art.css` and `bomb.css`.

/** @import { Act, Dealt, Message, Outcome } from "./messages.js" */

import { ROOT } from "../dom.js";
import { Case } from "./case.js";
import { find, parse, write } from "./dom.js";
import { showEnding } from "./ending.js";
import { Hands } from "./hands.js";
import { Link } from "./link.js";
import { Sound } from "./sound.js";

/** @typedef {{onOver?: () => void, onGone?: () => void}} Options */

/** What the Defuser is told about the connection. Moves count only while it is live. */
const NOTICES = {
  connecting: "Connecting to the bomb…",
  live: "",
  dropped: "Connection lost. Reconnecting… The timer is still running.",
  stopping: "The server is shutting down. Trying to reconnect…",
  elsewhere: "This round is now open in another tab or on another device.",
  gone: "The server no longer has this round.",
  over: "",
};

/**
 * Builds the bomb inside `root`, and plays the round that `token` names.
 * @param {HTMLElement} root
 * @param {string} token
 * @param {Options} [options]
 * @returns {{close(): void}}
 */
export function playRound(root, token, options = {}) {
  const life = new AbortController();
  new Round(root, token, options, life.signal).connect();
  return { close: () => life.abort() };
}

class Round {
  #element = parse(`
    <div class="round">
      <div class="round-notice">
        <p role="status"></p>
        <button class="primary" type="button" hidden>Play it here</button>
      </div>
    </div>`);
  #takeBack = find(this.#element, "button");
  #options;
  #signal;
  #link;
  #sound;
  /** @type {keyof typeof NOTICES} */
  #connection = "connecting";
  /** @type {{case: Case, hands: Hands} | undefined} */
  #bomb;
  #states = 0;
  #frame = 0;
  /** The time on the screen. An act is stamped with it, since it is what the Defuser saw. */
  #shown = 0;

  /**
   * @param {HTMLElement} root
   * @param {string} token
   * @param {Options} options
   * @param {AbortSignal} signal
   */
  constructor(root, token, options, signal) {
    this.#options = options;
    this.#signal = signal;
    this.#sound = new Sound(signal);
    const dropped = () => this.#connection !== "stopping" && this.#become("dropped");
    this.#link = new Link(`${ROOT}/ws/round/${token}`, { message: this.#receive.bind(this), dropped }, signal);
    this.#takeBack.addEventListener("click", () => this.connect());
    signal.addEventListener("abort", () => cancelAnimationFrame(this.#frame));
    root.replaceChildren(this.#element);
  }

  connect() {
    this.#become("connecting");
    this.#link.open();
  }

  /** @param {Message} message */
  #receive(message) {
    switch (message.type) {
      case "bomb":
        this.#bomb ??= this.#build(message);
        break;
      case "state":
        this.#states += 1;
        this.#bomb?.case.update(message);
        this.#become("live");
        this.#draw();
        break;
      case "stopping":
        this.#become("stopping");
        break;
      case "elsewhere":
        this.#stop("elsewhere");
        break;
      case "gone":
        this.#stop("gone");
        this.#options.onGone?.();
        break;
      case "over":
        this.#stop("over");
        void this.#finish(message.outcome, message.debrief);
        break;
    }
  }

  /** @param {Dealt} dealt */
  #build(dealt) {
    const built = new Case(dealt, this.#sound, () => this.#act({ event: "give-up" }), this.#signal);
    this.#element.append(built.element);
    const hands = new Hands(
      built.area,
      { act: (act) => this.#act(act), touched: (control) => this.#touched(control) },
      this.#signal,
    );
    return { case: built, hands };
  }

  /** @param {Element} control */
  #touched(control) {
    if (this.#connection !== "live") return;
    // After a stutter the last frame is old, and a tap stamped with it would count as a hold.
    this.#draw();
    this.#sound.play(control.querySelector(".a-target") ? "snip" : "press");
  }

  /** @param {Act} act */
  #act(act) {
    if (this.#connection === "live") this.#link.send({ act: { at: this.#shown, ...act } });
  }

  #draw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#draw());
    this.#shown = this.#link.now();
    this.#bomb?.case.draw(this.#shown);
  }

  /** @param {keyof typeof NOTICES} connection */
  #become(connection) {
    // The server lets go of everything when a connection ends, and knows of no press made since.
    if (connection !== this.#connection) this.#bomb?.hands.drop();
    this.#connection = this.#element.dataset.connection = connection;
    write(find(this.#element, "[role=status]"), NOTICES[connection]);
    this.#takeBack.hidden = connection !== "elsewhere";
  }

  /** @param {"elsewhere" | "gone" | "over"} why */
  #stop(why) {
    this.#link.close();
    cancelAnimationFrame(this.#frame);
    this.#become(why);
  }

  /**
   * @param {Outcome} outcome
   * @param {string} html
   */
  async #finish(outcome, html) {
    this.#bomb?.case.end(outcome);
    // A round that was already over when the page loaded does not explode a second time.
    if (this.#states > 1) await showEnding(this.#element, outcome, this.#sound);
    if (this.#signal.aborted) return;
    const debrief = parse(`<div class="round-debrief" tabindex="-1">${html}</div>`);
    this.#element.prepend(debrief);
    debrief.focus({ preventScroll: true });
    debrief.scrollIntoView();
    this.#options.onOver?.();
  }
}

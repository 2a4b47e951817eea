// The Defuser's acts on their way to the server, each with what was on the screen when it was made.

/** @import { Act, Answer, Face } from "./messages.js" */

/** How long an act may go unanswered before the bomb takes no more. */
const PATIENCE = 1000;

export class Acts {
  #send;
  #onStall;
  /** @type {number[]} The stage that each slot shows. */
  #stages = [];
  #strikes = 0;
  #sent = 0;
  /** @type {Map<number, number>} The timer of each act that has no answer yet. */
  #unanswered = new Map();

  /**
   * @param {(message: object) => void} send
   * @param {() => void} onStall
   */
  constructor(send, onStall) {
    this.#send = send;
    this.#onStall = onStall;
  }

  get isCaughtUp() {
    return this.#unanswered.size === 0;
  }

  /**
   * @param {Act} act
   * @param {number} at The time on the screen.
   */
  make(act, at) {
    const id = (this.#sent += 1);
    const stage = "slot" in act ? this.#stages[act.slot] : 0;
    this.#unanswered.set(id, setTimeout(this.#onStall, PATIENCE));
    this.#send({ act: { id, timed: { at: Math.max(0, at), ...act }, stage, strikes: this.#strikes } });
  }

  /**
   * Takes note of what the screen now shows.
   * @param {Face[]} faces
   * @param {number} strikes
   * @param {Answer | null} answer
   */
  update(faces, strikes, answer) {
    for (const { slot, stage } of faces) this.#stages[slot] = stage;
    this.#strikes = strikes;
    if (!answer) return;
    clearTimeout(this.#unanswered.get(answer.id));
    this.#unanswered.delete(answer.id);
  }

  /** Gives up on the answers, since the connection has gone. Nothing is ever sent twice. */
  forget() {
    this.#unanswered.forEach((timer) => clearTimeout(timer));
    this.#unanswered.clear();
  }
}

// An Expert's side of a round: the manual under a status line, and the rest of the room a tap away.

/** @import { Sound } from "../bomb/sound.js" */
/** @import { Advice, Ask, Pad, Seats, Status } from "./messages.js" */

import { keepAwake } from "../bomb/awake.js";
import { Countdown } from "../bomb/countdown.js";
import { display, secondsLeft } from "../bomb/timer.js";
import { ROOT } from "../dom.js";
import { replay, write } from "../elements.js";
import { say } from "../language.js";
import { forgetUnless } from "../manual/memory.js";
import { SharedManual } from "./experts.js";
import { openManual } from "./manual.js";
import { notify, part } from "./page.js";
import { labelOf, ownShare } from "./seats.js";

/** @type {Record<Status["defuser"], (name: string) => string>} */
const ABSENCES = {
  here: () => "",
  awaited: (name) => say("defuser-awaited", { name }),
  away: (name) => say("defuser-gone", { name }),
  interrupted: (name) => say("defuser-interrupted", { name }),
};

export class Desk {
  #sound;
  #countdown;
  #advice;
  /** When the timer stood, or will stand, at the advice's ticks. */
  #since = 0;
  #ticking = 0;
  /** @type {SharedManual | undefined} */
  #manual;
  /** The modules that the player was last told are theirs. */
  #share = "";

  /**
   * @param {Advice} advice
   * @param {{sound: Sound, ask: Ask, show: () => void}} room
   * @param {AbortSignal} signal Closes the desk.
   */
  constructor(advice, { sound, ask, show }, signal) {
    const { round, key, seed, check, pictures } = (this.#advice = advice);
    this.#since = performance.now() + advice.countdown;
    this.#sound = sound;
    this.#countdown = new Countdown(part("desk"), sound);
    keepAwake(signal);
    sound.muteBy(part("mute"), signal);
    forgetUnless(key);
    const src = `${ROOT}/manual/${seed}#pictures=${pictures.join(",")}`;
    const onLoad = (/** @type {Window} */ manual) => {
      sound.wakeBy(manual, signal);
      this.#manual = new SharedManual(manual.document, round, ask);
      show();
      // With the focus inside it, the manual's keys work at once.
      if (part("panel").hidden) manual.focus();
    };
    openManual({ src, title: say("manual-frame", { seed, check }) }, onLoad, signal);

    // The lobby lends its players and invitation for as long as the round lasts.
    part("panel-people").append(part("people"));
    part("open-panel").addEventListener("click", () => showPanel(Boolean(part("panel").hidden)), { signal });
    addEventListener("keydown", (event) => event.key === "Escape" && showPanel(false), { signal });
    signal.addEventListener("abort", () => {
      this.stop();
      showPanel(false);
      part("desk").removeAttribute("data-struck");
      part("people-place").append(part("people"));
    });
  }

  /**
   * @param {Advice} advice
   * @param {Seats} seats
   * @param {Pad | undefined} pad
   * @param {{isConnected: boolean, isOutage: boolean}} link
   */
  show(advice, seats, pad, { isConnected, isOutage }) {
    this.#manual?.show(seats, pad?.round === advice.round ? pad.fields : undefined, isConnected);
    const share = ownShare(seats);
    if (share && share !== this.#share) {
      notify(this.#share ? say("share-changed", { modules: share }) : say("share", { modules: share }));
    }
    this.#share = share;

    if (advice !== this.#advice) this.#take(advice);
    const { status } = advice;
    write(part("status-strikes"), say("status-strikes", { count: status.strikes, limit: status.strikeLimit }));
    part("status-strikes").classList.toggle("struck", status.strikes > 0);
    write(part("status-solved"), say("status-solved", { solved: status.solved, modules: status.modules }));
    write(part("status-alarm"), status.alarm ? say("status-alarm") : "");
    write(part("status-defuser"), isOutage ? "" : ABSENCES[status.defuser](labelOf(seats, seats.defuser)));
    part("end-round").hidden = seats.you !== seats.host;

    this.stop();
    if (isOutage) return;
    this.#ticking = setInterval(() => this.#tick(), 100);
    this.#tick();
  }

  /** Leaves the timer as it stands. */
  stop() {
    clearInterval(this.#ticking);
    this.#countdown.show(0);
  }

  /** @param {Advice} advice */
  #take(advice) {
    const [before, now] = [this.#advice.status, advice.status];
    this.#advice = advice;
    this.#since = performance.now() + advice.countdown;
    if (now.strikes > before.strikes) {
      replay(part("desk"), "data-struck");
      this.#sound.play("strike");
    } else if (now.solved > before.solved) this.#sound.play("solved");
    else if (now.alarm && !before.alarm) this.#sound.play("alarm");
  }

  #tick() {
    const { ticks, status } = this.#advice;
    const isRunning = status.defuser === "here" || status.defuser === "away";
    const elapsed = isRunning ? performance.now() - this.#since : 0;
    this.#countdown.show(-elapsed);
    write(part("status-time"), display(secondsLeft(ticks, status.strikes, elapsed)));
  }
}

/** @param {boolean} isOpen */
function showPanel(isOpen) {
  part("panel").hidden = !isOpen;
  part("manual").inert = isOpen;
  part("open-panel").ariaExpanded = String(isOpen);
  write(part("open-panel"), isOpen ? say("close") : say("room-panel"));
}

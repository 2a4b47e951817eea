// An Expert's side of a round in a room: the manual, under a slim status line.

import { write } from "../bomb/dom.js";
import { display, secondsLeft } from "../bomb/timer.js";
import { ROOT, one } from "../dom.js";
import { forgetUnless } from "../manual/memory.js";

/**
 * @typedef {object} Advice
 * @property {number} round Which of the room's rounds this is.
 * @property {number} seed
 * @property {string} check
 * @property {number} ticks The timer, in quarter milliseconds.
 * @property {number} countdown The milliseconds until the timer starts.
 * @property {{defuser: "awaited" | "here" | "away" | "interrupted", strikes: number, strikeLimit: number, solved: number,
 *   modules: number, alarm: boolean}} status
 */

const holder = one("#manual", HTMLElement);
/** The round whose manual is open, or 0. */
let shown = 0;
let ticking = 0;

/** @param {Advice} advice */
export function openDesk({ round, seed, check, ticks, countdown, status }) {
  // A phone that slept may have missed the end of one round and the start of the next.
  if (round !== shown) {
    shown = round;
    forgetUnless(`${location.pathname}#${round}`);
    const frame = document.createElement("iframe");
    Object.assign(frame, { src: `${ROOT}/manual/${seed}`, title: `Manual ${seed}, check code ${check}` });
    // With the focus inside it, the manual's keys work at once.
    frame.addEventListener("load", () => frame.contentWindow?.focus(), { once: true });
    holder.replaceChildren(frame);
  }
  write(one("#status-strikes", HTMLElement), `Strikes ${status.strikes}/${status.strikeLimit}`);
  write(one("#status-solved", HTMLElement), `Solved ${status.solved}/${status.modules}`);
  write(one("#status-alarm", HTMLElement), status.alarm ? "Needy module!" : "");

  const start = performance.now() + countdown;
  const isRunning = status.defuser === "here" || status.defuser === "away";
  const tick = () => {
    const elapsed = isRunning ? performance.now() - start : 0;
    write(one("#status-time", HTMLElement), display(secondsLeft(ticks, status.strikes, elapsed)));
  };
  clearInterval(ticking);
  ticking = setInterval(tick, 100);
  tick();
}

export function stopTimer() {
  clearInterval(ticking);
}

export function closeDesk() {
  stopTimer();
  holder.replaceChildren();
  shown = 0;
}

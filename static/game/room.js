// A room's page. It shows one of three scenes: the lobby, the Defuser's stage or an Expert's desk.

/** @import { Trouble } from "../link.js" */
/** @import { Advice } from "./desk.js" */
/** @import { Seats } from "./seats.js" */

import { write } from "../bomb/dom.js";
import { playRound } from "../bomb/round.js";
import { ROOT, copy, one } from "../dom.js";
import { Link } from "../link.js";
import { closeDesk, openDesk, stopTimer } from "./desk.js";
import { nameOf, showSeats } from "./seats.js";
import { SetupForm } from "./setup.js";

/**
 * @typedef {{type: "seats"} & Seats
 *   | {type: "setup", seed: number, check: string, query: string}
 *   | {type: "invite", html: string}
 *   | {type: "defuse", socket: string}
 *   | {type: "advise"} & Advice
 *   | {type: "debrief", html: string}
 *   | {type: "refused", message: string}
 *   | {type: "departed", why: "left" | "removed" | "displaced"}
 *   | {type: "pong" | "gone" | "elsewhere"}} Message
 */

/** The longest that the bomb's ending may hold up the Defuser's debrief. */
const ENDING = 4000;
/** How long a passing notice stays. */
const READING = 8000;
/** The pause in typing after which a name is sent. */
const NAME_PAUSE = 300;

/** @param {string} id */
const part = (id) => one(`#${id}`, HTMLElement);

/** @param {string} path */
const keyed = (path) => `${path}?key=${one(".room", HTMLElement).dataset.key}`;

let fading = 0;

/**
 * @param {string} text
 * @param {number} [time] How long it stays, if not until the next notice.
 */
function notify(text, time) {
  write(part("room-notice"), text);
  clearTimeout(fading);
  if (time) fading = setTimeout(() => notify(""), time);
}

const name = one("#name", HTMLInputElement);
/** @type {Link<Message>} */
const link = new Link(keyed(`${location.pathname.slice(ROOT.length)}/ws`), { message: receive, trouble }, new AbortController().signal);
/** The settings that this page has sent, whose echoes must not undo what has been typed since. */
const sent = new Set();
const form = new SetupForm(({ query, errors }) => {
  if (Object.keys(errors).length > 0) return;
  sent.add(query);
  link.send({ "set-up": [...new URLSearchParams(query)] });
});

/** @type {{socket: string, close(): void, ended: Promise<void>} | undefined} */
let bomb;
let scenes = 0;
let isLive = false;

/** @param {Message} message */
function receive(message) {
  if (!isLive) {
    notify("");
    // What was typed while there was no connection.
    if (name.value) link.send({ name: name.value });
  }
  isLive = true;
  switch (message.type) {
    case "seats":
      return seat(message);
    case "setup":
      write(part("chosen-manual"), `Manual ${message.seed}`);
      write(part("chosen-check"), message.check);
      if (sent.has(message.query)) return;
      sent.clear();
      return form.show(message.query);
    case "defuse":
      return defuse(message.socket);
    case "advise":
      enter("desk");
      return openDesk(message);
    case "debrief":
      return void debrief(message.html);
    case "refused":
      return notify(message.message, READING);
    case "invite":
      return void (part("invitation").innerHTML = message.html);
    case "departed":
      return message.why === "left" ? location.assign(`${ROOT}/`) : end("You no longer have a seat in this room.");
    case "elsewhere":
      return end("This room is open in too many other tabs. Reload to use it here.");
    case "gone":
      // The room's address says whether it has expired, is full or is gone.
      link.close();
      return location.reload();
  }
}

/** @param {Trouble} trouble */
function trouble({ text, isOutage }) {
  isLive = false;
  if (isOutage) stopTimer();
  notify(`${text} Your seat is kept.`);
}

/** @param {string} why */
function end(why) {
  link.close();
  isLive = false;
  enter("lobby");
  notify(why);
}

/** @param {"lobby" | "stage" | "desk"} scene */
function enter(scene) {
  const room = one(".room", HTMLElement);
  scenes += 1;
  if (scene !== "desk") closeDesk();
  if (scene !== "stage") {
    bomb?.close();
    bomb = undefined;
    part("bomb").replaceChildren();
  }
  if (room.dataset.scene === scene) return;
  room.dataset.scene = scene;
  scrollTo(0, 0);
}

/** @param {Seats} seats */
function seat(seats) {
  const { you, host, defuser } = seats;
  /** @param {number} id */
  const player = (id) => seats.seats.find((player) => player.id === id);
  showSeats(seats, (id) => link.send({ "hand-bomb": id }));
  one("#settings", HTMLFieldSetElement).disabled = you !== host;
  part("launch").hidden = part("end-round").hidden = you !== host;
  if (document.activeElement !== name) name.value = player(you)?.name ?? "";
  const role = you === defuser ? "You are the Defuser." : "You are an Expert.";
  const next = you === host ? "Start when everybody is here." : `${nameOf(player(host))} starts the round.`;
  write(part("role"), `${role} ${next}`);
}

/** @param {string} socket */
function defuse(socket) {
  enter("stage");
  if (bomb?.socket === socket) return;
  bomb?.close();
  let onOver = () => {};
  /** @type {Promise<void>} */
  const ended = new Promise((resolve) => (onOver = resolve));
  bomb = { socket, ended, ...playRound(part("bomb"), keyed(socket), { onOver }) };
}

/** @param {string} html */
async function debrief(html) {
  const scene = scenes;
  if (bomb) await Promise.race([bomb.ended, new Promise((resolve) => setTimeout(resolve, ENDING))]);
  if (scene !== scenes) return;
  const isNews = one(".room", HTMLElement).dataset.scene !== "lobby";
  enter("lobby");
  part("debrief").innerHTML = html;
  part("debrief").hidden = part("new-manual").hidden = false;
  write(part("start"), "Play again");
  if (isNews) part("debrief").focus({ preventScroll: true });
}

form.element.addEventListener("submit", async (event) => {
  event.preventDefault();
  const checked = await form.check();
  if (!checked) return;
  const fault = form.element.querySelector(".field-message:not(:empty)");
  if (fault) return fault.scrollIntoView({ block: "center" });
  // The form, with its own notice, is about to go out of sight.
  notify(checked.notice ?? "", READING);
  const request = event.submitter?.id === "new-manual" ? "start-with-new-manual" : "start";
  link.send({ [request]: [...new URLSearchParams(checked.query)] });
});

// Enter in a field settles that field. It must not start the round for the whole room.
form.element.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  form.element.dispatchEvent(new Event("change"));
});

let typing = 0;
name.addEventListener("input", () => {
  clearTimeout(typing);
  const typed = name.value;
  typing = setTimeout(() => link.send({ name: typed }), NAME_PAUSE);
});

part("leave").addEventListener("click", () => {
  if (isLive) link.send("leave");
  else location.assign(`${ROOT}/`);
});

part("end-round").addEventListener("click", () => {
  if (confirm("End this round for everybody?")) link.send("end-round");
});

part("invitation").addEventListener("click", async ({ target }) => {
  if (target !== part("copy")) return;
  const copied = await copy(part("room-link").textContent);
  if (!copied) getSelection()?.selectAllChildren(part("room-link"));
  write(part("copy"), copied ? "Copied" : "Selected: copy it now");
});

link.open();

// A room's page. It keeps what the server last said, and draws all of itself from that: the lobby,
// the Defuser's stage or an Expert's desk.

/** @import { Trouble } from "../link.js" */
/** @import { Ask, Message, Round, Seats, Setup } from "../room/messages.js" */

import { write } from "../bomb/dom.js";
import { showEnding } from "../bomb/ending.js";
import { playRound } from "../bomb/round.js";
import { Sound } from "../bomb/sound.js";
import { ROOT } from "../dom.js";
import { Link } from "../link.js";
import { Desk } from "../room/desk.js";
import { Lobby } from "../room/lobby.js";
import { fill, notify, part } from "../room/page.js";
import { Players, announceHost } from "../room/seats.js";

/** How long a request may go unanswered before the player is told. */
const PATIENCE = 1000;

/** Why this tab is no longer in the room. */
const FAREWELLS = {
  left: "You have left this room.",
  removed: "The host has removed you from this room.",
  displaced: "The room was full while you were away, and a newcomer got your seat.",
  elsewhere: "This room is open in too many other tabs.",
};

const room = part("room");
const forever = new AbortController().signal;
/** @param {string} path */
const keyed = (path) => `${path}?key=${room.dataset.key}`;
/** @type {Link<Message>} */
const link = new Link(keyed(`${location.pathname.slice(ROOT.length)}/ws`), { message: receive, trouble: lose }, forever);

/** @type {{seats?: Seats, setup?: Setup, round?: Round}} */
const said = {};
/** @type {Trouble | undefined} */
let trouble;
let isConnected = false;
/** How many requests have waited too long for their answers. */
let overdue = 0;
/** Whether a round's ending covers the screen. */
let isEnding = false;
/** The scene on the screen, and the round that it is for. */
let scene = { name: "lobby", round: /** @type {unknown} */ (undefined), life: new AbortController() };
/** @type {Desk | undefined} */
let desk;

/** @type {Ask} */
async function ask(request) {
  let isOverdue = false;
  const waiting = setTimeout(() => {
    isOverdue = true;
    overdue += 1;
    showConnection();
  }, PATIENCE);
  const isAnswered = await link.ask(request);
  clearTimeout(waiting);
  if (isOverdue) overdue -= 1;
  showConnection();
  if (!isAnswered) notify("That did not reach the room. Try again when the connection is back.");
  return isAnswered;
}

const sound = new Sound(forever);
const players = new Players(ask);
const lobby = new Lobby(ask);

/** @param {Message} message */
function receive(message) {
  if (!isConnected) void players.sendName();
  [isConnected, trouble] = [true, undefined];
  switch (message.type) {
    case "seats":
      announceHost(said.seats, message);
      said.seats = message;
      break;
    case "setup":
      said.setup = message;
      break;
    case "debrief":
      if (scene.name !== "lobby" && !isEnding) void end(message.outcome);
      said.round = message;
      break;
    case "defuse":
    case "advise":
      said.round = message;
      break;
    case "invite":
      return fill(part("invitation"), message.html);
    case "refused":
      return notify(message.message);
    case "departed":
      return leave(message.why);
    case "elsewhere":
      return leave("elsewhere");
    case "gone":
      // The room's address says whether it has expired, is full or is gone.
      link.close();
      return location.reload();
  }
  show();
}

/** @param {Trouble} cause */
function lose(cause) {
  [isConnected, trouble] = [false, cause];
  show();
}

/** @param {keyof typeof FAREWELLS} why */
function leave(why) {
  link.close();
  said.seats = undefined;
  enter("out");
  write(part("farewell"), FAREWELLS[why]);
  part("farewell").focus();
}

/** @param {import("../bomb/messages.js").Outcome} outcome */
async function end(outcome) {
  isEnding = true;
  desk?.stop();
  await showEnding(room, outcome, sound);
  isEnding = false;
  show();
  part("debrief").focus({ preventScroll: true });
}

/**
 * Changes to a scene, and gives the signal that ends it. It gives none if that is the present one.
 * @param {"lobby" | "stage" | "desk" | "out"} name
 * @param {string | number} [round]
 */
function enter(name, round) {
  if (name === scene.name && round === scene.round) return undefined;
  scene.life.abort();
  scene = { name, round, life: new AbortController() };
  desk = undefined;
  part("bomb").replaceChildren();
  room.dataset.scene = name;
  scrollTo(0, 0);
  return scene.life.signal;
}

function showConnection() {
  const waiting = overdue > 0 ? "Waiting for the server to answer…" : "";
  write(part("connection"), trouble ? `${trouble.text} Your seat is kept.` : waiting);
}

function show() {
  showConnection();
  const { seats, setup, round } = said;
  if (!seats || !setup) return;
  if (round?.type === "defuse") {
    const signal = enter("stage", round.socket);
    signal?.addEventListener("abort", playRound(part("bomb"), keyed(round.socket), { sound, isEndedByPage: true }).close);
  } else if (round?.type === "advise") {
    const signal = enter("desk", round.round);
    if (signal) desk = new Desk(round, sound, signal);
    desk?.show(round, seats, trouble?.isOutage ?? false);
  } else if (!isEnding) {
    enter("lobby");
  }
  players.show(seats, scene.name !== "lobby");
  lobby.show({ seats, setup, debrief: round?.type === "debrief" ? round : undefined }, isConnected);
}

part("end-round").addEventListener("click", () => confirm("End this round for everybody?") && ask("end-round"));

link.open();

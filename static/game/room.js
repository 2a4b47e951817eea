// A room's page. It keeps what the server last said, and draws all of itself from that: the lobby,
// the Defuser's stage or an Expert's desk.

/** @import { Trouble } from "../link.js" */
/** @import { Ask, Debrief, Message, Said } from "../rooms/messages.js" */

import { showEnding } from "../bomb/ending.js";
import { playRound } from "../bomb/round.js";
import { Sound } from "../bomb/sound.js";
import { ROOT } from "../dom.js";
import { find, parse, write } from "../elements.js";
import { say } from "../language.js";
import { Link } from "../link.js";
import { Desk } from "../rooms/desk.js";
import { Lobby } from "../rooms/lobby.js";
import { fill, notify, part } from "../rooms/page.js";
import { Players, announceHost } from "../rooms/seats.js";
import "./boards.js";
import { record } from "./progress.js";

/** Why this tab is no longer in the room. */
const FAREWELLS = {
  left: say("farewell-left"),
  removed: say("farewell-removed"),
  displaced: say("farewell-displaced"),
  elsewhere: say("farewell-elsewhere"),
};

const room = part("room");
const forever = new AbortController().signal;
/** @param {string} path */
const keyed = (path) => `${path}?key=${room.dataset.key}`;
/** @type {Link<Message>} */
const link = new Link(keyed(`${location.pathname.slice(ROOT.length)}/ws`), { message: receive, trouble: lose }, forever);

/** @type {Said} */
const said = {};
/** @type {Trouble | undefined} */
let trouble;
let isConnected = false;
/** @type {Set<{isOverdue: boolean}>} The requests that wait for their answers. */
const asked = new Set();
/** Whether a round's ending covers the screen. */
let isEnding = false;
/** The scene on the screen, and the round that it is for. */
let scene = { name: "lobby", round: /** @type {unknown} */ (undefined), life: new AbortController() };
/** @type {Desk | undefined} */
let desk;

/** @type {Ask} */
async function ask(request) {
  const waiting = { isOverdue: false };
  asked.add(waiting);
  const isAnswered = await link.ask(request, () => {
    waiting.isOverdue = true;
    show();
  });
  asked.delete(waiting);
  show();
  if (!isAnswered) notify(say("not-reached"));
  return isAnswered;
}

const sound = new Sound(forever);
const players = new Players(ask);
const lobby = new Lobby(ask);

/** @param {Message} message */
function receive(message) {
  [isConnected, trouble] = [true, undefined];
  switch (message.type) {
    case "seats":
      announceHost(said.seats, message);
      said.seats = message;
      break;
    case "mission":
    case "setup":
    case "pad":
    case "evening":
      Object.assign(said, { [message.type]: message });
      break;
    case "debrief":
      if (scene.name !== "lobby" && !isEnding) void end(message);
      said.round = message;
      break;
    case "defuse":
    case "advise":
      said.round = message;
      break;
    case "part":
      return fill(part(message.id), message.html);
    case "refused":
      return notify(message.message);
    case "departed":
      return leave(message.why);
    case "elsewhere":
      return leave("elsewhere");
    case "gone":
      // The room's address says whether it has expired, is full or is gone. A race's shows the
      // player's new team.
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

/**
 * Shows the end of a round that this page has played, and counts a mission that was won.
 * @param {Debrief} debrief
 */
async function end({ outcome, mission, html }) {
  if (mission && mission !== "daily") record(mission, find(parse(`<div>${html}</div>`), ".debrief"));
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

function show() {
  const waiting = [...asked].some(({ isOverdue }) => isOverdue) ? say("waiting-for-server") : "";
  write(part("connection"), trouble ? say("seat-kept", { cause: trouble.text }) : waiting);
  const { seats, mission, setup, round } = said;
  if (!seats || !mission || !setup) return;
  if (round?.type === "defuse") {
    const signal = enter("stage", round.socket);
    signal?.addEventListener("abort", playRound(part("bomb"), keyed(round.socket), { sound, isEndedByPage: true }).close);
  } else if (round?.type === "advise") {
    const signal = enter("desk", round.round);
    if (signal) desk = new Desk(round, { sound, ask, show }, signal);
    desk?.show(round, seats, said.pad, { isConnected, isOutage: trouble?.isOutage ?? false });
  } else if (!isEnding) {
    enter("lobby");
  }
  players.show(seats, scene.name !== "lobby", isConnected);
  lobby.show({ ...said, seats, mission, setup }, { isConnected, isAsking: asked.size > 0 });
}

part("end-round").addEventListener("click", () => confirm(say("end-round-question")) && ask("end-round"));

link.open();

// A race's own page: the organiser's, the projector's, and that of a player who has no team yet.
// The server draws all of it, timers included. This passes on what is pressed.

/** @import { Trouble } from "../link.js" */
/** @import { Part } from "../rooms/messages.js" */

import { keepAwake } from "../bomb/awake.js";
import { one } from "../dom.js";
import { find, write } from "../elements.js";
import { say } from "../language.js";
import { Link } from "../link.js";
import { morph } from "../rooms/morph.js";
import { copyLink, notify, part } from "../rooms/page.js";

/** @typedef {Part | {type: "refused", message: string} | {type: "gone"}} Message */

const page = part("race");
const forever = new AbortController().signal;
/** @type {Link<Message>} */
const link = new Link(page.dataset.socket ?? "", { message: receive, trouble: lose }, forever);

/** The player or the team that the open dialog is about. */
let subject = 0;
let isAsking = false;

/** @type {Record<string, (fields: Record<string, string>, button: string) => object>} By the form's id. */
const FORMS = {
  enter: ({ name }) => ({ name }),
  "form-team": ({ name }) => ({ form: name }),
  deal: ({ size }) => ({ deal: Number(size) }),
  "rename-team": ({ name }) => ({ "name-team": [subject, name] }),
  "move-player": ({ team }, button) => (button === "remove" ? { remove: subject } : { move: [subject, Number(team) || null] }),
};

/** @param {Message} message */
function receive(message) {
  write(part("connection"), "");
  switch (message.type) {
    case "part":
      return show(part(message.id), message.html);
    case "refused":
      return notify(message.message);
    case "gone":
      // The same address is now the player's team's room, or says that the race has expired.
      link.close();
      return location.reload();
  }
}

/** @param {Trouble} trouble */
function lose({ text }) {
  write(part("connection"), text);
}

/**
 * @param {HTMLElement} element
 * @param {string} html
 */
function show(element, html) {
  const hadFocus = element.contains(document.activeElement);
  morph(element, html);
  // The button that was pressed may have gone, and the keyboard must keep its place.
  if (hadFocus && !element.contains(document.activeElement)) element.focus({ preventScroll: true });
}

/**
 * Sends one request at a time, so that a double tap asks once.
 * @param {object | string} request
 */
async function ask(request) {
  if (isAsking) return;
  isAsking = true;
  notify("");
  const isAnswered = await link.ask(request, () => write(part("connection"), say("waiting-for-server")));
  isAsking = false;
  if (isAnswered) write(part("connection"), "");
  else notify(say("race-not-reached"));
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {HTMLButtonElement} button
 */
function open(dialog, button) {
  subject = Number(button.value);
  const { name = button.textContent, team } = button.dataset;
  write(find(dialog, "bdi"), name);
  const field = /** @type {HTMLInputElement | HTMLSelectElement} */ (find(dialog, "[name]"));
  field.value = team ?? name;
  dialog.showModal();
}

page.addEventListener("click", ({ target, detail }) => {
  const button = target instanceof Element && target.closest("button");
  // The second half of a double tap may land on the button that has taken the first one's place.
  if (!button || detail > 1) return;
  const { request, opens, confirm: question } = button.dataset;
  if (button.id === "copy") void copyLink();
  if (opens) open(one(`#${opens}`, HTMLDialogElement), button);
  if (request && (!question || confirm(question))) void ask(JSON.parse(request));
});

page.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const button = event.submitter?.getAttribute("value") ?? "";
  if (form.method !== "dialog") event.preventDefault();
  const fields = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
  if (button !== "cancel") void ask(FORMS[form.id]?.(fields, button) ?? {});
});

// Nobody touches a projector's computer for the length of a heat.
if (page.matches(".projector")) keepAwake(forever);
link.open();

// The host's set-up form. Whenever nothing is on its way, its valid fields are the room's settings.

/** @import { Checked } from "../game/check.js" */
/** @import { Ask } from "./messages.js" */

import { one } from "../dom.js";
import { SetupForm } from "../game/setup.js";
import { say } from "../language.js";
import { notify } from "./page.js";

export class Settings {
  #ask;
  #form = new SetupForm(this.#send.bind(this), this.#send.bind(this));
  #fields = one("#settings", HTMLFieldSetElement);
  /** @type {string | undefined} The room's settings, while this player may change them. */
  #room;
  /** @type {string | undefined} The settings that the form last showed or sent. */
  #shown;
  #onTheirWay = 0;

  /** @param {Ask} ask */
  constructor(ask) {
    this.#ask = ask;
    const { element } = this.#form;
    element.addEventListener("submit", (event) => event.preventDefault());
    // Enter in a field settles that field.
    element.addEventListener("keydown", ({ key, target }) => {
      if (key === "Enter" && target instanceof HTMLInputElement) element.dispatchEvent(new Event("change"));
    });
  }

  /**
   * @param {string | undefined} query The room's settings, if this player may change them.
   * @param {boolean} isConnected
   */
  show(query, isConnected) {
    this.#room = query;
    this.#form.element.hidden = query === undefined;
    // What was typed but not sent goes with the connection, or it would land on a room that has moved on.
    if (!isConnected && !this.#fields.disabled) this.#shown = undefined;
    this.#fields.disabled = !isConnected;
    this.#follow();
  }

  /**
   * Starts a round with what the fields say, unless one is wrong.
   * @param {"start" | "start-with-new-manual"} request
   */
  async start(request) {
    const checked = await this.#form.check();
    if (!checked) return notify(say("not-armed"));
    if (this.#form.showError()) return;
    // The form, with its own notice, is about to go out of sight.
    if (checked.notice) notify(checked.notice);
    await this.#ask({ [request]: [...new URLSearchParams(checked.query)] });
  }

  /** The echo of an earlier change must not undo what has been typed since. */
  #follow() {
    if (this.#onTheirWay > 0 || this.#room === this.#shown) return;
    this.#shown = this.#room;
    if (this.#room !== undefined) this.#form.show(this.#room);
  }

  /** @param {Checked} checked */
  async #send({ query, errors }) {
    if (this.#room === undefined) return;
    // A wrong field keeps its last good value in the room, and does not hold up the others.
    const [fields, before] = [new URLSearchParams(query), new URLSearchParams(this.#shown)];
    for (const name of Object.keys(errors)) {
      const value = before.get(name);
      if (value === null) fields.delete(name);
      else fields.set(name, value);
    }
    const wanted = decodeURIComponent(String(fields));
    if (wanted === this.#shown) return;
    this.#shown = wanted;
    this.#onTheirWay += 1;
    await this.#ask({ "set-up": [...fields] });
    this.#onTheirWay -= 1;
    this.#follow();
  }
}

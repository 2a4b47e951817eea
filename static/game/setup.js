// The set-up form of freeplay and of rooms. The server reads the fields; this shows what it says.

import { write } from "../bomb/dom.js";
import { ROOT, all, one } from "../dom.js";

/**
 * @typedef {object} Checked
 * @property {string} query The settings as the query of a link.
 * @property {string} seed What the seed's field should hold.
 * @property {string | null} notice That the seed was pulled back.
 * @property {Record<string, string>} errors By field name.
 * @property {string} card The manual's button, check code and QR code, as HTML.
 */

/** The pause in typing after which the manual's card catches up. */
const PAUSE = 120;

export class SetupForm {
  element = one("#setup", HTMLFormElement);
  #seed = one("#seed", HTMLInputElement);
  #onChange;
  /** @type {string | undefined} What was typed before a pull-back, until the field is edited. */
  #typed;
  #card = "";
  #asked = 0;
  #typing = 0;

  /** @param {(checked: Checked) => void} onChange Hears of each finished change by the player. */
  constructor(onChange) {
    this.#onChange = onChange;
    this.element.addEventListener("change", () => void this.#changed());
    this.#seed.addEventListener("input", () => {
      this.#typed = undefined;
      this.#asked += 1;
      clearTimeout(this.#typing);
      this.#typing = setTimeout(() => void this.#ask(), PAUSE);
    });
    // Whoever reads the form then pulls the seed back too, and says so too.
    this.element.addEventListener("formdata", ({ formData }) => {
      if (this.#typed !== undefined) formData.set("seed", this.#typed);
    });
  }

  /** @returns {[string, string][]} */
  fields() {
    // `FormData` would leave out the fields of a form that only the host may change.
    return all("#setup input", HTMLInputElement)
      .filter((input) => input.type !== "checkbox" || input.checked)
      .map((input) => [input.name, input === this.#seed ? (this.#typed ?? input.value) : input.value]);
  }

  /** Corrects the seed and marks what is wrong. It gives nothing if a later change overtakes it. */
  async check() {
    clearTimeout(this.#typing);
    const checked = await this.#ask();
    if (!checked) return undefined;
    this.#typed = checked.notice ? (this.#typed ?? this.#seed.value) : undefined;
    if (this.#seed.value !== checked.seed) this.#seed.value = checked.seed;
    write(one("#seed-notice", HTMLElement), checked.notice ?? "");
    for (const message of all("#setup .field-message[id]", HTMLElement)) {
      const name = message.id.replace("-message", "");
      const error = checked.errors[name];
      write(message, error ?? "");
      if (name !== "pool") one(`#${name}`, HTMLElement).ariaInvalid = error ? "true" : null;
    }
    return checked;
  }

  /**
   * Takes over settings that were made elsewhere.
   * @param {string} query
   */
  show(query) {
    const settings = new URLSearchParams(query);
    const pool = settings.get("pool")?.split(",");
    for (const input of all("#setup input:not([type=hidden])", HTMLInputElement)) {
      if (input.type === "checkbox") input.checked = pool?.includes(input.value) ?? true;
      else input.value = settings.get(input.name) ?? "";
    }
    this.#typed = undefined;
    void this.check();
  }

  async #changed() {
    const checked = await this.check();
    if (checked) this.#onChange(checked);
  }

  /** Asks how the fields read, and shows the manual that they name. */
  async #ask() {
    const turn = (this.#asked += 1);
    /** @type {Checked | undefined} */
    const checked = await fetch(`${ROOT}/play/check?${new URLSearchParams(this.fields())}`)
      .then((response) => (response.ok ? response.json() : undefined))
      .catch(() => undefined);
    if (turn !== this.#asked) return undefined;
    // A card for the seed before would put the Experts on the wrong manual.
    const card = checked?.card ?? '<p class="field-message">The server did not answer.</p>';
    if (card !== this.#card) one("#manual-card", HTMLElement).innerHTML = this.#card = card;
    return checked;
  }
}

// The set-up form of freeplay and of rooms. The server reads the fields; this shows what it says.

/** @import { Checked } from "./check.js" */

import { ROOT, all, one } from "../dom.js";
import { write } from "../elements.js";
import { say } from "../language.js";
import { RETRY, checkFields } from "./check.js";

/** The pause in typing after which the manual's card catches up. */
const PAUSE = 120;

const LOOKING_UP = `<p class="muted">${say("looking-up")}</p>`;

/**
 * Replaces an element's content only if it differs, since a click on a replaced link is lost.
 * @param {Element} element
 * @param {string} html The server's, or a constant.
 */
function fill(element, html) {
  const next = /** @type {Element} */ (element.cloneNode());
  next.innerHTML = html;
  if (next.innerHTML.trim() !== element.innerHTML.trim()) element.innerHTML = html;
}

/**
 * Fills in the bomb's fields, which are all but the seed.
 * @param {URLSearchParams} settings
 */
function fillBomb(settings) {
  const pool = settings.get("pool")?.split(",");
  for (const input of all("#setup input:not([type=hidden], #seed)", HTMLInputElement)) {
    if (input.type === "checkbox") input.checked = pool?.includes(input.value) ?? true;
    else input.value = settings.get(input.name) ?? "";
  }
}

export class SetupForm {
  element = one("#setup", HTMLFormElement);
  #seed = one("#seed", HTMLInputElement);
  #card = one("#manual-card", HTMLElement);
  #packet = one("#packet", HTMLAnchorElement);
  #trouble = one("#setup-trouble", HTMLElement);
  #presets = all(".presets button", HTMLButtonElement);
  #onChange;
  #onTyping;
  /** @type {string | undefined} What was typed before a pull-back, until the field is edited. */
  #typed;
  /** Whether the player has made a change that `onChange` has yet to hear of. */
  #isChanged = false;
  /** Counts the questions, so that only the latest one's answer is shown. */
  #asked = 0;
  /** The timer of a question that waits for a pause in typing, or for another try. */
  #waiting = 0;

  /**
   * @param {(checked: Checked) => void} onChange Hears of each finished change by the player.
   * @param {(checked: Checked) => void} [onTyping] Hears of a seed at each pause in typing.
   */
  constructor(onChange, onTyping) {
    this.#onTyping = onTyping;
    this.#onChange = onChange;
    this.element.addEventListener("change", () => {
      this.#isChanged = true;
      void this.check();
    });
    this.#seed.addEventListener("input", () => this.#seedEdited());
    for (const preset of this.#presets) {
      preset.addEventListener("click", () => {
        fillBomb(new URLSearchParams(preset.dataset.query));
        this.element.dispatchEvent(new Event("change"));
      });
    }
    // Whoever reads the form then pulls the seed back too, and says so too.
    this.element.addEventListener("formdata", ({ formData }) => {
      if (this.#typed !== undefined) formData.set("seed", this.#typed);
    });

    const link = this.#card.querySelector(".share-link")?.textContent;
    // The player may have typed before this script loaded.
    if (this.#seed.value !== this.#seed.defaultValue) this.#seedEdited();
    // Behind a proxy that hides the host, only the browser knows the site's address.
    else if (link && !link.startsWith(`${location.origin}/`)) this.#preview();
  }

  /** @returns {[string, string][]} */
  fields() {
    // `FormData` would leave out the fields of a form that only the host may change.
    return all("#setup input", HTMLInputElement)
      .filter((input) => input.type !== "checkbox" || input.checked)
      .map((input) => [input.name, input === this.#seed ? (this.#typed ?? input.value) : input.value]);
  }

  /**
   * Corrects the seed and marks what is wrong. It gives nothing if a later change overtakes it, or
   * if the server does not answer: the form then says so, and keeps trying by itself.
   * @returns {Promise<Checked | undefined>}
   */
  async check() {
    const checked = await this.#ask(() => void this.check());
    if (!checked) return undefined;
    this.#typed = checked.notice ? (this.#typed ?? this.#seed.value) : undefined;
    if (this.#seed.value !== checked.seed) this.#seed.value = checked.seed;
    for (const preset of this.#presets) preset.ariaPressed = String(preset.value === checked.preset);
    write(one("#seed-notice", HTMLElement), checked.notice ?? "");
    this.#mark(checked, "[id]");
    if (this.#isChanged) this.#onChange(checked);
    this.#isChanged = false;
    return checked;
  }

  /** Takes the player to the first field that is wrong, and says whether there is one. */
  showError() {
    const message = this.element.querySelector(".field-message:not(:empty)");
    const field = "[aria-invalid=true], #pool:has(.field-message:not(:empty)) [type=checkbox]";
    all(`#setup :is(${field})`, HTMLElement)[0]?.focus({ preventScroll: true });
    message?.scrollIntoView({ block: "center" });
    return message !== null;
  }

  /**
   * Takes over settings that were made elsewhere.
   * @param {string} query
   */
  show(query) {
    const settings = new URLSearchParams(query);
    if (settings.get("seed") !== this.#seed.value) this.#clearManual();
    this.#seed.value = settings.get("seed") ?? "";
    fillBomb(settings);
    this.#typed = undefined;
    this.#isChanged = false;
    void this.check();
  }

  /**
   * @param {Checked} checked
   * @param {string} which Selects the messages to bring up to date.
   */
  #mark(checked, which) {
    for (const message of all(`#setup .field-message${which}`, HTMLElement)) {
      const name = message.id.replace("-message", "");
      const error = checked.errors[name];
      write(message, error ?? "");
      if (name !== "pool") one(`#${name}`, HTMLElement).ariaInvalid = error ? "true" : null;
    }
  }

  #seedEdited() {
    this.#isChanged = true;
    this.#typed = undefined;
    this.#clearManual();
    this.#asked += 1;
    clearTimeout(this.#waiting);
    this.#waiting = setTimeout(() => this.#preview(), PAUSE);
  }

  /** A card for the seed before would put the Experts on the wrong manual. */
  #clearManual() {
    // The card keeps its height, so that nothing below it jumps.
    this.#card.style.height = `${this.#card.offsetHeight}px`;
    fill(this.#card, LOOKING_UP);
    this.#packet.removeAttribute("href");
  }

  /** Shows the manual that the fields name, and leaves the seed's field alone. */
  async #preview() {
    const checked = await this.#ask(() => this.#preview());
    if (!checked) return;
    // This question may have overtaken the one about another field.
    this.#mark(checked, "[id]:not(#seed-message)");
    if (this.#isChanged) this.#onTyping?.(checked);
  }

  /**
   * Asks how the fields read, and shows the manual that they name.
   * @param {() => void} retry
   */
  async #ask(retry) {
    clearTimeout(this.#waiting);
    const turn = (this.#asked += 1);
    const checked = await checkFields(this.fields(), this.#trouble.textContent ? "again" : "first");
    if (turn !== this.#asked) return undefined;
    write(this.#trouble, checked ? "" : say("trying-again", { cause: say("no-answer") }));
    if (checked) this.#showManual(checked);
    else this.#waiting = setTimeout(retry, RETRY);
    return checked;
  }

  /** @param {Checked} checked */
  #showManual({ card, reach, packet }) {
    fill(this.#card, card);
    this.#card.style.height = "";
    for (const note of all("#reach", HTMLElement)) fill(note, reach);
    if (packet) this.#packet.href = ROOT + packet;
    else this.#packet.removeAttribute("href");
  }
}

// One module's place in the case: its face, and the buttons that lead the Defuser to it.

/** @import { Face } from "./messages.js" */
/** @import { Motion } from "./motion.js" */
/** @import { Sound } from "./sound.js" */

import { find, parse, patch, replay, write } from "../elements.js";
import { say } from "../language.js";
import { motionsOf } from "./motion.js";

/** The seconds left from which a needy module beeps. */
const URGENT = 10;

export class Bay {
  element = parse(`
    <div class="bomb-bay" role="group" tabindex="-1">
      <div class="bomb-face"></div>
      <button class="bomb-open" type="button" hidden></button>
    </div>`);
  opener = find(this.element, ".bomb-open");
  alarm = parse(`<button class="bomb-alarm" type="button" hidden><span></span> <b></b></button>`);
  solved = false;
  title;

  #sound;
  #announce;
  #face = find(this.element, ".bomb-face");
  #count = find(this.alarm, "b");
  /** @type {Element | undefined} The face as the server last drew it. */
  #drawn;
  /** @type {Motion[]} */
  #motions = [];

  /**
   * @param {{id: string, title: string}} module
   * @param {number} slot
   * @param {Sound} sound
   * @param {(text: string) => void} announce Tells a screen reader.
   */
  constructor({ id, title }, slot, sound, announce) {
    this.title = title;
    this.#sound = sound;
    this.#announce = announce;
    Object.assign(this.element.dataset, { module: id, slot });
    this.element.setAttribute("aria-label", say("bay-name", { number: slot + 1, module: title }));
    write(find(this.alarm, "span"), title);
  }

  /** @param {boolean} isThumbnail Whether it is too small to work on, and can only be opened. */
  set isThumbnail(isThumbnail) {
    this.#face.inert = isThumbnail;
    this.opener.hidden = !isThumbnail;
  }

  /** @param {Face} face */
  show({ svg, solved, alarm }) {
    const drawn = parse(svg);
    const hadFocus = this.element.contains(document.activeElement);
    if (this.#drawn) {
      // A solved face has no controls, and the focus must not fall back to the top of the page.
      if (solved && hadFocus) this.element.focus({ preventScroll: true });
      patch(find(this.element, "svg"), this.#drawn, drawn);
      this.#report(solved, alarm, drawn.ariaLabel !== this.#drawn.ariaLabel && hadFocus);
    } else {
      this.#face.append(drawn.cloneNode(true));
    }
    this.#drawn = drawn;
    this.solved = this.element.toggleAttribute("data-solved", solved);
    this.alarm.hidden = !this.element.toggleAttribute("data-alarm", alarm);
    const standing = solved ? "solved" : alarm ? "calling" : "other";
    this.opener.ariaLabel = say("bay-open", { module: this.title, standing });
    this.#motions = motionsOf(this.element, {
      appeared: this.#announce,
      // Every lamp on a long bomb sounding at once would drown the Experts.
      flashed: (note) => this.element.matches(":hover, :focus-within") && this.#sound.note(note),
      counted: (seconds) => {
        const isNew = write(this.#count, String(seconds));
        if (isNew && alarm && seconds <= URGENT) this.#sound.play("urgent");
      },
    });
  }

  /** @param {number} now */
  draw(now) {
    for (const motion of this.#motions) motion(now);
  }

  strike() {
    replay(this.element, "data-struck");
  }

  /**
   * Makes a change of face heard.
   * @param {boolean} solved
   * @param {boolean} alarm
   * @param {boolean} readOut Whether to say what the face now shows.
   */
  #report(solved, alarm, readOut) {
    if (solved && !this.solved) {
      this.#sound.play("solved");
      this.#announce(say("bay-solved", { module: this.title }));
    } else if (alarm && this.alarm.hidden) {
      this.#sound.play("alarm");
      this.#announce(say("bay-calling", { module: this.title }));
    } else if (readOut) {
      this.#announce(`${find(this.element, "svg").ariaLabel}.`);
    }
  }
}

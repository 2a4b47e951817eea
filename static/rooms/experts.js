// What a room adds to the manual in an Expert's frame: who reads which module, and a shared pad.

/** @import { Ask, Pad, Seats } from "./messages.js" */

import { find, write } from "../elements.js";
import { list, say } from "../language.js";
import { SharedField } from "./field.js";
import { part } from "./page.js";

const PAD_FIELDS = ["serial", "batteries", "indicators", "ports"];

export class SharedManual {
  #manual;
  #fields;
  #isNew = true;

  /**
   * @param {Document} manual
   * @param {number} round
   * @param {Ask} ask
   */
  constructor(manual, round, ask) {
    this.#manual = manual;
    this.#fields = PAD_FIELDS.map((field) => {
      const input = /** @type {HTMLInputElement} */ (find(manual, `#note-${field}`));
      input.maxLength = Number(part("manual").dataset.padField);
      // A field of the room is one line, also where it wraps.
      input.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
      return { field, input, shared: new SharedField(input, (text) => ask({ note: { round, field, text } })) };
    });
    // An Expert who clears their own notes must not clear everybody's.
    find(manual, "#clear-all").addEventListener("click", () => this.#fields.forEach(({ shared }) => shared.update()));
  }

  /**
   * @param {Seats} seats
   * @param {Pad["fields"] | undefined} noted
   * @param {boolean} isConnected
   */
  show({ you, seats }, noted, isConnected) {
    if (noted) this.#showPad(noted, isConnected);
    for (const section of this.#manual.querySelectorAll("section.module")) {
      const readers = seats.filter(({ share }) => section.id in share);
      // Without the room's word, a module that is shut might have no reader at all.
      const isOpen = !isConnected || readers.some(({ id }) => id === you);
      const names = isOpen ? "" : list(readers.map(({ label }) => label));
      this.#mark(section, "p", names && say("ask-reader", { names }));
      for (const link of this.#manual.querySelectorAll(`:is(#contents, .index) [href="#${section.id}"]`)) {
        this.#mark(link, "small", names && ` ${say("ask-reader-short", { names })}`);
      }
    }
  }

  /**
   * @param {Pad["fields"]} noted
   * @param {boolean} isConnected
   */
  #showPad(noted, isConnected) {
    for (const { field, input, shared } of this.#fields) {
      // The manual has kept what was typed just before a reload, and the room never heard of it.
      if (this.#isNew && input.value && !(field in noted)) shared.edit();
      shared.show(noted[field] ?? "", isConnected);
    }
    this.#isNew = false;
    find(this.#manual, ".notepad").classList.toggle("shared", Object.values(noted).some(Boolean));
  }

  /**
   * Says in an element that its module is another's, or with no text that it is not.
   * @param {Element} element
   * @param {string} tag
   * @param {string} text
   */
  #mark(element, tag, text) {
    const note = element.querySelector(":scope > .reader");
    element.classList.toggle("theirs", text !== "");
    if (!text) return note?.remove();
    write(note ?? element.appendChild(Object.assign(this.#manual.createElement(tag), { className: "reader" })), text);
  }
}

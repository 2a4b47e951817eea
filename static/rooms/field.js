// A text field whose value the room keeps.

/** The pause in typing after which the text is sent. */
const PAUSE = 300;

/** It shows what the room last said, unless it holds typing that the room has yet to hear. */
export class SharedField {
  #field;
  #send;
  #said = "";
  #isConnected = false;
  #isUnsent = false;
  /** The timer of the pause, or 0. */
  #typing = 0;
  #isSending = false;

  /**
   * @param {HTMLInputElement | HTMLTextAreaElement} field
   * @param {(text: string) => Promise<boolean>} send Says whether the room has answered.
   */
  constructor(field, send) {
    this.#field = field;
    this.#send = send;
    field.addEventListener("input", ({ isTrusted }) => isTrusted && this.edit());
  }

  /** Takes what the field holds for the player's own typing. */
  edit() {
    this.#isUnsent = true;
    clearTimeout(this.#typing);
    this.#typing = setTimeout(() => {
      this.#typing = 0;
      this.update();
    }, PAUSE);
  }

  /**
   * @param {string} text
   * @param {boolean} isConnected
   */
  show(text, isConnected) {
    [this.#said, this.#isConnected] = [text, isConnected];
    this.update();
  }

  /** Brings the field and the room into agreement. */
  update() {
    if (this.#isUnsent) return void this.#flush();
    // The room trims a text, and must not eat the space before the next word.
    if (this.#field.value.trim() === this.#said) return;
    this.#field.value = this.#said;
    // The field's own page may keep its value too.
    this.#field.dispatchEvent(new Event("input"));
  }

  async #flush() {
    if (!this.#isConnected || this.#typing || this.#isSending) return;
    const text = this.#field.value;
    this.#isSending = true;
    const isAnswered = await this.#send(text);
    this.#isSending = false;
    if (!isAnswered) return;
    this.#isUnsent = this.#field.value !== text;
    this.update();
  }
}

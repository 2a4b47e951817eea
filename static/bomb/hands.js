// Turns mouse, touch and keyboard into acts. A control carries its move in `data-move`, and one
// that is held carries the move of letting go in `data-release`.

/** @import { Act } from "./messages.js" */

/** A finger that moves sooner than this after landing on a held control means to scroll. */
const SWIPE_TIME = 200;

/** @param {EventTarget | null} target */
const controlAt = (target) => (target instanceof Element ? target.closest("[data-move]") : null);

export class Hands {
  #listener;
  /**
   * What is pressed, by the pointer or the key that presses it. A grip remembers its release, since
   * the face may change under it.
   * @type {Map<number | string, {control: Element, since: number, release: Act | undefined}>}
   */
  #grips = new Map();
  /** @type {Element | null} The control that a pointer last went down on. */
  #pointed = null;

  /**
   * @param {HTMLElement} area
   * @param {{act(act: Act): void, touched(control: Element): void}} listener
   * @param {AbortSignal} signal
   */
  constructor(area, listener, signal) {
    this.#listener = listener;
    area.addEventListener("pointerdown", (event) => this.#pointerDown(event));
    area.addEventListener("click", (event) => this.#click(event));
    area.addEventListener("keydown", (event) => this.#keyDown(event));
    area.addEventListener("touchmove", (event) => this.#touchMove(event), { passive: false });
    area.addEventListener(
      "contextmenu",
      (event) => controlAt(event.target) && event.preventDefault(),
    );
    addEventListener("pointerup", (event) => this.#letGo(event.pointerId), { signal });
    addEventListener("keyup", (event) => this.#letGo(event.code), { signal });
    addEventListener("pointercancel", () => this.#slip(), { signal });
    addEventListener("blur", () => this.#slip(), { signal });
  }

  /** Forgets every press, without a word to the server. */
  drop() {
    for (const { control } of this.#grips.values()) control.removeAttribute("data-pressed");
    this.#grips.clear();
  }

  /** @param {PointerEvent} event */
  #pointerDown(event) {
    const control = (this.#pointed = controlAt(event.target));
    if (!control || event.button !== 0) return;
    // Any other control waits for the click, so that scrolling across a wire does not cut it.
    if (this.#grip(event.pointerId, control) && control.hasAttribute("data-release")) {
      this.#make(control);
    }
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const control = controlAt(event.target);
    const pointed = this.#pointed === control;
    this.#pointed = null;
    if (!control) return;
    if (!control.hasAttribute("data-release")) {
      this.#make(control);
    } else if (!pointed && this.#grip("click", control)) {
      // Assistive technology can click with no pointer at all. That is a tap.
      this.#make(control);
      this.#letGo("click");
    }
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    if (event.altKey || event.ctrlKey || event.metaKey || !(event.target instanceof Element))
      return;
    const shortcut = `[data-key="${CSS.escape(event.key)}"] > [data-move]`;
    const activates = event.key === "Enter" || event.key === " ";
    const control = activates
      ? controlAt(event.target)
      : event.target.closest("[data-slot]")?.querySelector(shortcut);
    // Space never scrolls here, or holding it a moment too long would throw the page about.
    if (control || activates) event.preventDefault();
    if (control && !event.repeat && this.#grip(event.code, control)) this.#make(control);
  }

  /** @param {TouchEvent} event */
  #touchMove(event) {
    const settled = [...this.#grips.values()].some(
      ({ since, release }) => release && performance.now() - since > SWIPE_TIME,
    );
    if (settled && event.cancelable) event.preventDefault();
  }

  /**
   * Takes hold of a control, unless something else has it.
   * @param {number | string} by
   * @param {Element} control
   */
  #grip(by, control) {
    if (control.hasAttribute("data-pressed") || this.#grips.has(by)) return false;
    control.setAttribute("data-pressed", "");
    this.#grips.set(by, { control, since: performance.now(), release: actOf(control, "release") });
    return true;
  }

  /** @param {Element} control */
  #make(control) {
    this.#listener.touched(control);
    const act = actOf(control, "move");
    if (act) this.#listener.act(act);
  }

  /** @param {number | string} by */
  #letGo(by) {
    const grip = this.#grips.get(by);
    this.#grips.delete(by);
    grip?.control.removeAttribute("data-pressed");
    if (grip?.release) this.#listener.act(grip.release);
  }

  /** The browser took the input away. That is no release, which could be a strike. */
  #slip() {
    const holding = [...this.#grips.values()].some(({ release }) => release);
    this.drop();
    if (holding) this.#listener.act({ event: "hands-off" });
  }
}

/**
 * @param {Element} control
 * @param {"move" | "release"} which
 * @returns {Act | undefined}
 */
function actOf(control, which) {
  const move = control.getAttribute(`data-${which}`);
  const slot = Number(control.closest("[data-slot]")?.getAttribute("data-slot"));
  return move === null ? undefined : { slot, move: JSON.parse(move) };
}

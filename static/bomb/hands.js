// Turns mouse, touch and keyboard into acts, and decides what counts as one. A control carries its
// move in `data-move`, and one that is held carries the move of letting go in `data-release`.
// `data-kind` marks those that are pressed several times in a row: see `Kind` in `control.rs`.

/** @import { Act } from "./messages.js" */

/**
 * A press by a pointer or a key.
 * @typedef {object} Press
 * @property {Element | null} control
 * @property {string | null} kind The control's kind at the time, since the face may change.
 * @property {PointerEvent} [pointer] Where it went down.
 * @property {Act} [release] What letting go does, once a held control has made its move.
 */

/** A press within so many milliseconds of the end of another, in its place, is a double tap. */
const DOUBLE_TAP = 350;
/** The same for a step, which a player may well mean to make twice, from the start of the first. */
const DOUBLE_STEP = 220;
/** How many pixels a finger, or a mouse, strays while it stays in its place. */
const STRAY = { finger: 28, mouse: 8 };

/** @param {EventTarget | null} target */
function controlAt(target) {
  if (!(target instanceof Element)) return null;
  // A wire that crosses others is a control at one end only, but can be cut anywhere.
  const wire = target.closest(".a-strand")?.querySelector("[data-move]");
  // The sleeping lever has no move yet, but can be held until it has.
  return wire ?? target.closest("[data-move], [data-kind=adjust]");
}

/**
 * @param {Element | null} control
 * @param {PointerEvent} [pointer]
 * @returns {Press}
 */
const pressOf = (control, pointer) => ({
  control,
  kind: control?.getAttribute("data-kind") ?? null,
  pointer,
});

/**
 * @param {PointerEvent} one
 * @param {PointerEvent} other
 */
const isNear = (one, other) =>
  Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) <=
  STRAY[one.pointerType === "mouse" ? "mouse" : "finger"];

export class Hands {
  #listener;
  /** @type {Map<number | string, Press>} What is pressed, by the pointer or key that presses it. */
  #grips = new Map();
  /** @type {(Press & {counts: boolean}) | undefined} The pointer's press that a click will end. */
  #pointed;
  /** @type {(Press & {by: number | string, start: number, end: number}) | undefined} The latest press, whether or not it counted. */
  #last;

  /**
   * @param {HTMLElement} area
   * @param {{act(act: Act): void, touched(control: Element): void}} listener
   * @param {AbortSignal} signal
   */
  constructor(area, listener, signal) {
    this.#listener = listener;
    area.addEventListener("click", (event) => this.#click(event));
    area.addEventListener("keydown", (event) => this.#keyDown(event));
    area.addEventListener(
      "contextmenu",
      (event) => controlAt(event.target) && event.preventDefault(),
    );
    // On the window, since a first tap elsewhere can uncover a control: it may open a module.
    addEventListener("pointerdown", (event) => this.#pointerDown(event), { signal });
    addEventListener("pointermove", (event) => this.#pointerMove(event), { signal });
    addEventListener("pointerup", (event) => this.#letGo(event.pointerId, event), { signal });
    addEventListener("keyup", (event) => this.#letGo(event.code, event), { signal });
    addEventListener("pointercancel", () => this.#slip(), { signal });
    addEventListener("blur", () => this.#slip(), { signal });
    new MutationObserver(() => this.#startHolds()).observe(area, {
      subtree: true,
      attributeFilter: ["data-release"],
    });
  }

  /** Forgets every press, without a word to the server. */
  drop() {
    for (const { control } of this.#grips.values()) control?.removeAttribute("data-pressed");
    this.#grips.clear();
    if (this.#pointed) this.#pointed.counts = false;
  }

  /** @param {PointerEvent} event */
  #pointerDown(event) {
    if (event.button !== 0) return;
    const press = pressOf(controlAt(event.target), event);
    this.#pointed = { ...press, counts: this.#grip(event.pointerId, press, event) };
    // Any other control waits for the click, so that a swipe across a wire does not cut it.
    this.#startHolds();
  }

  /** @param {PointerEvent} event */
  #pointerMove(event) {
    const { pointer, kind } = this.#grips.get(event.pointerId) ?? {};
    // The lever invites a pull, and letting it go is never a strike.
    if (!pointer || pointer.pointerType === "mouse" || kind === "adjust") return;
    if (!isNear(pointer, event)) this.#slip();
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const control = controlAt(event.target);
    // Assistive technology can click with no pointer at all. That is a tap.
    const pointed = event.detail > 0 ? this.#pointed : undefined;
    this.#pointed = undefined;
    if (!control) return;
    if (!pointed) {
      this.#press("click", control, event);
      this.#letGo("click", event);
    } else if (pointed.counts && pointed.control && !pointed.control.hasAttribute("data-release")) {
      this.#make(pointed.control);
    }
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    const { target } = event;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (!(target instanceof Element) || target instanceof HTMLButtonElement) return;
    const shortcut = `[data-key="${CSS.escape(event.key)}"] > [data-move]`;
    const activates = event.key === "Enter" || event.key === " ";
    const control = activates
      ? controlAt(target)
      : target.closest("[data-slot]")?.querySelector(shortcut);
    // Space never scrolls here, or holding it a moment too long would throw the page about.
    if (control || activates) event.preventDefault();
    if (control && !event.repeat) this.#press(event.code, control, event);
  }

  /**
   * A press that cannot turn into a swipe, and so makes its move at once.
   * @param {string} by
   * @param {Element} control
   * @param {Event} event
   */
  #press(by, control, event) {
    if (!this.#grip(by, pressOf(control), event)) return;
    if (control.hasAttribute("data-release")) this.#startHolds();
    else this.#make(control);
  }

  /**
   * Takes hold of a control, unless something else has it or this is a double tap's second half.
   * @param {number | string} by
   * @param {Press} press
   * @param {Event} event
   */
  #grip(by, press, { timeStamp }) {
    const isDouble = this.#isDouble(press, timeStamp);
    this.#last = { ...press, by, start: timeStamp, end: timeStamp };
    const { control } = press;
    if (!control || isDouble) return false;
    if (control.hasAttribute("data-pressed") || this.#grips.has(by)) return false;
    control.setAttribute("data-pressed", "");
    this.#grips.set(by, press);
    return true;
  }

  /**
   * @param {Press} press
   * @param {number} at
   */
  #isDouble({ control, kind, pointer }, at) {
    const last = this.#last;
    if (!last || at - last.end >= DOUBLE_TAP || kind === "adjust") return false;
    if (control !== last.control) return !!pointer && !!last.pointer && isNear(pointer, last.pointer);
    // Nobody hits a key twice by accident, and a run of arrow keys is quick.
    return last.kind !== "step" || (!!pointer && at - last.start < DOUBLE_STEP);
  }

  /** Makes the move of each held control that has yet to, such as a lever that has just woken. */
  #startHolds() {
    for (const grip of this.#grips.values()) {
      if (grip.release || !grip.control) continue;
      grip.release = actOf(grip.control, "release");
      if (grip.release) this.#make(grip.control);
    }
  }

  /** @param {Element} control */
  #make(control) {
    const act = actOf(control, "move");
    if (!act) return;
    this.#listener.touched(control);
    this.#listener.act(act);
  }

  /**
   * @param {number | string} by
   * @param {Event} event
   */
  #letGo(by, { timeStamp }) {
    const grip = this.#grips.get(by);
    this.#grips.delete(by);
    grip?.control?.removeAttribute("data-pressed");
    if (this.#last?.by === by) this.#last.end = timeStamp;
    if (grip?.release) this.#listener.act(grip.release);
  }

  /** A swipe began, or the browser took the input away. That is no release, which could be a strike. */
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

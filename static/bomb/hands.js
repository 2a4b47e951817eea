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
 * @property {number} start
 * @property {number} end
 * @property {boolean} counts It does not if it is a double tap's second half, or was cancelled.
 * @property {Act} [release] What letting go does, once a held control has made its move.
 */

/** A press within so many milliseconds of the end of another, in its place, is a double tap. */
const DOUBLE_TAP = 350;
/** The same for a step, which a player may well mean to make twice, from the start of the first. */
const DOUBLE_STEP = 220;
/** A click later than this after a pointer is lifted is not that pointer's. */
const CLICK_DELAY = 1000;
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
 * @param {PointerEvent} one
 * @param {PointerEvent} other
 */
const isNear = (one, other) =>
  Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) <=
  STRAY[one.pointerType === "mouse" ? "mouse" : "finger"];

export class Hands {
  #listener;
  /** @type {Map<number | string, Press>} The presses under way, by their pointers and keys. */
  #presses = new Map();
  /** @type {Press | undefined} The press that ended last. */
  #last;
  /** @type {Press | undefined} A pointer's press that has ended, until its click comes. */
  #unclicked;

  /**
   * @param {HTMLElement} area
   * @param {{act(act: Act): void, touched(control: Element): void}} listener
   * @param {AbortSignal} signal
   */
  constructor(area, listener, signal) {
    this.#listener = listener;
    area.addEventListener("keydown", (event) => this.#keyDown(event));
    area.addEventListener(
      "contextmenu",
      (event) => controlAt(event.target) && event.preventDefault(),
    );
    // On the window, since a first tap elsewhere can uncover a control: it may open a module.
    addEventListener("pointerdown", (event) => this.#pointerDown(event), { signal });
    addEventListener("click", (event) => this.#click(event), { signal });
    addEventListener("pointermove", (event) => this.#pointerMove(event), { signal });
    addEventListener("pointerup", (event) => this.#letGo(event.pointerId, event), { signal });
    addEventListener("keyup", (event) => this.#letGo(event.code, event), { signal });
    addEventListener("pointercancel", () => this.#cancel(), { signal });
    addEventListener("blur", () => this.#cancel(), { signal });
    new MutationObserver(() => this.#startHolds()).observe(area, {
      subtree: true,
      attributeFilter: ["data-release"],
    });
  }

  /** Makes every press under way count for nothing, without a word to the server. */
  drop() {
    for (const press of this.#presses.values()) {
      if (press.counts) press.control?.removeAttribute("data-pressed");
      press.counts = false;
    }
  }

  /** @param {PointerEvent} event */
  #pointerDown(event) {
    // Only a held control moves now. The others wait for the click, which a swipe does not bring.
    if (event.button === 0) this.#press(event.pointerId, controlAt(event.target), event);
  }

  /** @param {PointerEvent} event */
  #pointerMove(event) {
    const press = this.#presses.get(event.pointerId);
    if (!press?.pointer || !press.control || !press.counts || event.pointerType === "mouse") return;
    // The lever invites a pull, and letting it go is never a strike.
    if (press.kind !== "adjust" && !isNear(press.pointer, event)) this.#cancel();
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const [control, press] = [controlAt(event.target), this.#unclicked];
    this.#unclicked = undefined;
    if (!control) return;
    if (press && event.timeStamp - press.end < CLICK_DELAY) {
      if (press.counts) this.#tap(control);
    } else {
      // Assistive technology can click with no pointer at all.
      if (this.#press("click", control, event)) this.#tap(control);
      this.#letGo("click", event);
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
    if (control && !event.repeat && this.#press(event.code, control, event)) this.#tap(control);
  }

  /**
   * Starts a press, and says whether it counts.
   * @param {number | string} by
   * @param {Element | null} control
   * @param {Event} event
   */
  #press(by, control, event) {
    // A press whose end never came: macOS sends no `keyup` while the Command key is down.
    if (this.#presses.get(by)?.counts) this.#cancel();
    /** @type {Press} */
    const press = {
      control,
      kind: control?.getAttribute("data-kind") ?? null,
      pointer: event.type === "pointerdown" ? /** @type {PointerEvent} */ (event) : undefined,
      start: event.timeStamp,
      end: Infinity,
      counts: false,
    };
    press.counts = !control?.hasAttribute("data-pressed") && !this.#isDouble(press);
    if (press.counts) control?.setAttribute("data-pressed", "");
    this.#presses.set(by, press);
    this.#startHolds();
    return press.counts;
  }

  /** @param {Press} press */
  #isDouble({ control, kind, pointer, start }) {
    const last = this.#last;
    if (!last || start - last.end >= DOUBLE_TAP) return false;
    if (control && control === last.control && last.kind) {
      // Nobody hits a key twice by accident, and a run of arrow keys is quick.
      return last.kind === "step" && !!pointer && start - last.start < DOUBLE_STEP;
    }
    // From one wheel to the next is no double tap, however close they are.
    if (kind === "adjust" && last.kind === "adjust") return false;
    if (control && control === last.control) return true;
    return !!pointer && !!last.pointer && isNear(pointer, last.pointer);
  }

  /** Makes the move of each held control that has yet to, such as a lever that has just woken. */
  #startHolds() {
    for (const press of this.#presses.values()) {
      if (!press.counts || !press.control || press.release) continue;
      press.release = actOf(press.control, "release");
      if (press.release) this.#make(press.control);
    }
  }

  /**
   * Makes a control's move, unless it is one that is held.
   * @param {Element} control
   */
  #tap(control) {
    if (!control.hasAttribute("data-release")) this.#make(control);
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
    const press = this.#presses.get(by);
    if (!press) return;
    this.#presses.delete(by);
    press.end = timeStamp;
    this.#last = press;
    if (press.pointer) this.#unclicked = press;
    if (!press.counts) return;
    press.control?.removeAttribute("data-pressed");
    if (press.release) this.#listener.act(press.release);
  }

  /** A swipe began, or the browser took the input. That is no release, which could be a strike. */
  #cancel() {
    const isHolding = [...this.#presses.values()].some(({ counts, release }) => counts && release);
    this.drop();
    if (isHolding) this.#listener.act({ event: "hands-off" });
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

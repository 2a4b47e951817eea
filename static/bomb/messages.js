// What the server and the browser say to each other in a round. Times are milliseconds since the
// timer started, without outages. `link.js` takes the messages that any link may carry.

/**
 * The bomb as dealt. It opens every connection.
 * @typedef {object} Dealt
 * @property {"bomb"} type
 * @property {number} seed
 * @property {string} check
 * @property {number} strikeLimit
 * @property {string} edgework HTML.
 * @property {{id: string, title: string, needy: boolean}[]} modules
 */

/**
 * A module that has changed. It is shown with the next state.
 * @typedef {object} Face
 * @property {"face"} type
 * @property {number} slot
 * @property {string} svg
 * @property {number} stage A move counts only if its module is still at the stage that it names.
 * @property {boolean} solved
 * @property {boolean} alarm
 */

/** @typedef {{id: number, refused: "stale" | "late" | "not-defuser" | null}} Answer */

/**
 * @typedef {object} State
 * @property {"state"} type
 * @property {number} now The server's clock. It is negative in the countdown.
 * @property {number} at When the timer stood at `ticks`.
 * @property {number} ticks Quarter milliseconds. A real millisecond takes 4 + strikes of them.
 * @property {number} strikes
 * @property {number | null} struck The slot of the latest strike.
 * @property {Answer | null} answer What came of an act.
 */

/** @typedef {"defused" | "out-of-time" | "struck-out" | "abandoned"} Outcome */

/**
 * @typedef {Dealt
 *   | Face
 *   | State
 *   | {type: "explanation", html: string}
 *   | {type: "over", outcome: Outcome, debrief: string}
 *   | {type: "gone" | "elsewhere"}} Message
 */

/** @typedef {{slot: number, move: unknown} | {event: "hands-off" | "give-up"}} Act */

export {};

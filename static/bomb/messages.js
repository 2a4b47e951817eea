// What the server and the browser say to each other in a round. Times are milliseconds since the
// bomb was armed.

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

/** @typedef {{slot: number, svg: string, solved: boolean, alarm: boolean}} Face */

/**
 * @typedef {object} State
 * @property {"state"} type
 * @property {number} now The server's clock.
 * @property {number} at When the timer stood at `ticks`.
 * @property {number} ticks Quarter milliseconds. A real millisecond takes 4 + strikes of them.
 * @property {number} strikes
 * @property {number | null} struck The slot of the latest strike.
 * @property {Face[]} faces Those that changed.
 */

/** @typedef {"defused" | "out-of-time" | "struck-out" | "abandoned"} Outcome */

/**
 * @typedef {Dealt
 *   | State
 *   | {type: "over", outcome: Outcome, debrief: string}
 *   | {type: "pong", echo: number, now: number}
 *   | {type: "gone" | "elsewhere" | "stopping"}} Message
 */

/** @typedef {{slot: number, move: unknown} | {event: "hands-off" | "give-up"}} Act */

export {};

// What a room tells its players. Each message replaces the last of its type, and the three about a
// round replace one another. `link.js` takes the messages that any link may carry.

/** @import { Outcome } from "../bomb/messages.js" */

/**
 * @typedef {object} Player
 * @property {number} id
 * @property {string} name As they typed it.
 * @property {string} label What to call them.
 * @property {boolean} away
 * @property {Record<string, string>} share Their modules of a split manual: each title, by its id.
 */

/**
 * @typedef {object} Seats
 * @property {"seats"} type
 * @property {number} you
 * @property {number} host
 * @property {number} defuser
 * @property {number | null} nextDefuser Whose turn it is, until the bomb has changed hands.
 * @property {boolean} isSplit Whether the manual is split among the Experts.
 * @property {Player[]} seats
 */

/**
 * The mission that was chosen last, or the daily bomb, whose id is `daily`.
 * @typedef {object} Mission
 * @property {"mission"} type
 * @property {string} id
 * @property {string | null} next
 * @property {boolean} isFreeplay Whether freeplay has been chosen since.
 * @property {number} seed The manual of the next attempt.
 * @property {string} check
 * @property {string} html
 */

/**
 * What freeplay is dealt from.
 * @typedef {object} Setup
 * @property {"setup"} type
 * @property {number} seed
 * @property {string} check
 * @property {string} query The set-up form's fields.
 * @property {string} words The same, for those who have no form.
 */

/**
 * All that an Expert learns of a round under way.
 * @typedef {object} Advice
 * @property {"advise"} type
 * @property {number} round Which of the room's rounds this is.
 * @property {string} key Tells this round from those of all other rooms.
 * @property {number} seed
 * @property {string} check
 * @property {string[]} pictures The modules that the set-up can deal.
 * @property {number} ticks The timer, in quarter milliseconds.
 * @property {number} countdown The milliseconds until the timer starts.
 * @property {Status} status
 */

/**
 * @typedef {object} Status
 * @property {"awaited" | "here" | "away" | "interrupted"} defuser
 * @property {number} strikes
 * @property {number} strikeLimit
 * @property {number} solved
 * @property {number} modules
 * @property {boolean} alarm
 */

/** @typedef {{type: "debrief", round: number, outcome: Outcome, mission: string | null, html: string}} Debrief */

/** @typedef {{type: "pad", round: number, fields: Record<string, string>}} Pad */

/** @typedef {{type: "part", id: string, html: string}} Part The HTML that belongs in an element. */

/** @typedef {{type: "evening", html: string}} Evening */

/** @typedef {{type: "defuse", socket: string} | Advice | Debrief} Round */

/** @typedef {{seats?: Seats, mission?: Mission, setup?: Setup, round?: Round, pad?: Pad, evening?: Evening}} Said */

/**
 * @typedef {Seats
 *   | Mission
 *   | Setup
 *   | Pad
 *   | Evening
 *   | Round
 *   | Part
 *   | {type: "refused", message: string}
 *   | {type: "departed", why: "left" | "removed" | "displaced"}
 *   | {type: "gone" | "elsewhere"}} Message
 */

/**
 * Sends a request, tells the player if it fails, and says whether the room has answered.
 * @typedef {(request: object | string) => Promise<boolean>} Ask
 */

export {};

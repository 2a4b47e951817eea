// Asks the server how a set-up's fields read, and which manual they name.

import { ROOT } from "../dom.js";

/**
 * @typedef {object} Checked
 * @property {string} query The settings as the query of a link.
 * @property {string} seed What the seed's field should hold.
 * @property {string | null} notice That the seed was pulled back.
 * @property {Record<string, string>} errors By field name.
 * @property {string} card The manual's button, check code and QR code, as HTML.
 * @property {string} reach That other devices could not follow the card's link, as HTML.
 * @property {string | null} packet The path of the packet for these settings.
 * @property {string | null} preset The name of the preset that they match.
 */

/** How long an answer may take, at first and after a failure: the network may be merely slow. */
const PATIENCE = { first: 4000, again: 10_000 };
/** The pause before a question that failed is asked again. */
export const RETRY = 1500;

/**
 * Gives nothing if the server does not answer in time.
 * @param {[string, string][]} fields
 * @param {keyof typeof PATIENCE} attempt
 * @returns {Promise<Checked | undefined>}
 */
export function checkFields(fields, attempt) {
  const query = new URLSearchParams([...fields, ["origin", location.origin]]);
  return fetch(`${ROOT}/play/check?${query}`, { signal: AbortSignal.timeout(PATIENCE[attempt]) })
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => undefined);
}

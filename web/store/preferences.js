// What this browser remembers besides matches: language, key, house rules and what was open.

import { parsed, read, write } from "./local.js";
import { announce, PREFERENCES } from "./watch.js";

/**
 * @typedef {object} Preferences
 * @property {string} [language]
 * @property {string} [key]
 * @property {string} [match]
 * @property {string[]} [season] The matches and sheets that are picked for it.
 * @property {string[]} [seasonWithout] If it is there, all are picked but these, later ones too.
 * @property {{title?: string, from?: string, to?: string, settled_to?: string}} [seasonHeading]
 * @property {string[]} [seasonStated] The season's doubts that are to count as they stand.
 * @property {Record<string, string>} [aliases]
 * @property {import("../api/types.js").Rules} [rules] Those that were chosen over the server's.
 */

/** What storage would not take. It holds until the page is closed. @type {Preferences} */
let unsaved = {};

/** @returns {Preferences} */
export function preferences() {
  return { ...parsed(read("preferences")), ...unsaved };
}

/** @param {Preferences} changes @returns {boolean} Whether they were stored. */
export function prefer(changes) {
  const stored = write("preferences", JSON.stringify({ version: 1, ...preferences(), ...changes }));
  unsaved = stored ? {} : { ...unsaved, ...changes };
  announce(PREFERENCES);
  return stored;
}

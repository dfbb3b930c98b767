// What this browser remembers besides matches: language, key, house rules and what was open.

import { parsed, read, write } from "./local.js";

/**
 * @typedef {object} Preferences
 * @property {string} [language]
 * @property {string} [key]
 * @property {string} [match]
 * @property {string[]} [season] The matches that are picked for it.
 * @property {Record<string, string>} [aliases]
 * @property {import("../api/types.js").Rules} [rules]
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
  return stored;
}

// The saved match. An exported file is the same text, and is a request to POST /v1/match as it is.

import { parsed } from "./local.js";

/** @import { Entry, RuleValues } from "../api/types.js" */
/**
 * Each version only adds to the one before, so an earlier match opens as it stands. Fields that this
 * release does not know are kept.
 * @typedef {object} SavedMatch
 * @property {"longgang-match"} format
 * @property {1 | 2 | 3 | 4} version
 * @property {string} id
 * @property {string} started An ISO 8601 time.
 * @property {string} [date] The day that it was there.
 * @property {string} [title]
 * @property {string} [copy_of] The id that it had, when it was imported beside a match with that id.
 * @property {(string | null)[]} players
 * @property {number} starting_chips
 * @property {Record<string, number>} [starting_chips_by_player]
 * @property {RuleValues} rules
 * @property {Entry[]} deals
 * @property {string} [next_dealer] Who was kept as the dealer of a deal that has been taken back.
 */
/**
 * `match` is null where `text` cannot be opened. Such a text is never written over.
 * @typedef {{id: string, text: string, match: SavedMatch | null, newer: boolean}} Save
 */

export const [VERSION, WITH_KEPT_DEALS] = /** @type {const} */ ([3, 4]);

/** A match is of version 4 only if it needs to be, so that most still open in the release before.
 * @param {SavedMatch} match @returns {SavedMatch}
 */
export function stamped(match) {
  const keeps = match.next_dealer || match.deals.some((entry) => entry.as_entered);
  return { ...match, version: keeps ? WITH_KEPT_DEALS : VERSION };
}

/** `crypto.randomUUID` is withheld over plain HTTP, but this is not. */
export function newId() {
  const numbers = crypto.getRandomValues(new Uint32Array(2));
  return `k${[...numbers].map((number) => number.toString(36)).join("")}`;
}

/** An id that follows from a text: two 32-bit FNV-1a hashes, one of them backwards. @param {string} text */
export function fingerprint(text) {
  const hash = (/** @type {string[]} */ letters) =>
    letters.reduce(
      (sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 16777619) >>> 0,
      2166136261,
    );
  return `f${[[...text], [...text].reverse()].map((letters) => hash(letters).toString(36)).join("")}`;
}

/** @param {string} id */
export const isFingerprint = (id) => /^f[0-9a-z]{8,14}$/.test(id);

/** @param {any} value */
export const isObject = (value) =>
  value !== null && typeof value === "object" && !Array.isArray(value);

/** What the page itself relies on. The server checks the rest.
 * @param {string} text @returns {Omit<Save, "id">}
 */
export function openText(text) {
  const value = parsed(text);
  const ours = isObject(value) && value.format === "longgang-match";
  const whole =
    ours &&
    [1, 2, VERSION, WITH_KEPT_DEALS].includes(value.version) &&
    typeof value.id === "string" &&
    !Number.isNaN(Date.parse(value.started)) &&
    ["undefined", "string"].includes(typeof value.title) &&
    Array.isArray(value.players) &&
    value.players.length <= 4 &&
    value.players.every(
      (/** @type {unknown} */ name) => name === null || typeof name === "string",
    ) &&
    Number.isInteger(value.starting_chips) &&
    isObject(value.rules) &&
    Array.isArray(value.deals) &&
    value.deals.every(
      (/** @type {any} */ entry) =>
        isObject(entry) && typeof entry.id === "string" && isObject(entry.as_entered ?? {}),
    ) &&
    new Set(value.deals.map((/** @type {Entry} */ entry) => entry.id)).size === value.deals.length;
  return { text, match: whole ? value : null, newer: ours && value.version > WITH_KEPT_DEALS };
}

/** A match that is kept beside another with its id. @param {SavedMatch} match @returns {SavedMatch} */
export function copyOf(match) {
  return stamped({ ...match, id: newId(), copy_of: match.copy_of ?? match.id });
}

/** Are these the same match, but for which copy each is? @param {SavedMatch} a @param {SavedMatch} b */
export function alike(a, b) {
  const essence = (/** @type {SavedMatch} */ { id, copy_of, version, started, ...rest }) =>
    JSON.stringify(rest);
  // Most pairs are told apart without writing either out.
  return (a.copy_of ?? a.id) === (b.copy_of ?? b.id) && essence(a) === essence(b);
}

/** The local day and time, as in 2026-12-04T19:30:05. @param {Date} moment */
export function localTime(moment) {
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 19);
}

// The saved match. An exported file is the same text, and is a request to POST /v1/match as it is.

import { parsed } from "./local.js";

/** @import { Entry, RuleValues } from "../api/types.js" */
/**
 * Fields that this release does not know are kept.
 * @typedef {object} SavedMatch
 * @property {"longgang-match"} format
 * @property {5} version
 * @property {string} id
 * @property {string} started An ISO 8601 time.
 * @property {string} [changed] When it was last changed.
 * @property {string} [date] The day that it was there.
 * @property {string} [title]
 * @property {string} [copy_of] The id that it had, when it was imported beside a match with that id.
 * @property {(string | null)[]} players
 * @property {number} starting_chips
 * @property {Record<string, number>} [starting_chips_by_player]
 * @property {RuleValues} rules
 * @property {boolean} [duanma] Whether it began under 断码.
 * @property {Entry[]} deals
 * @property {string} [next_dealer] Who was kept as the dealer of a deal that has been taken back.
 * @property {boolean} [next_duanma] Likewise, its 断码.
 */
/**
 * `match` is null where `text` cannot be opened. Such a text is never written over.
 * @typedef {{id: string, text: string, match: SavedMatch | null, newer: boolean}} Save
 */

export const VERSION = 5;

/** With the time of its last change. @param {SavedMatch} match @returns {SavedMatch} */
export const stamped = (match) => ({ ...match, changed: new Date().toISOString() });

/** Before version 5 every deal was paid as stated. Now each deal says so for itself.
 * @param {any} match @returns {SavedMatch}
 */
export function current({ as_stated, ...match }) {
  if (match.version === VERSION && !as_stated) return match;
  /** @param {Entry} entry @returns {Entry} */
  function stated(entry) {
    if (entry.as_entered?.seats) return { ...entry, as_entered: stated(entry.as_entered) };
    return entry.seats ? { as_stated: true, ...entry } : entry;
  }
  return { ...match, version: VERSION, deals: match.deals.map(stated) };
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
    [1, 2, 3, 4, VERSION].includes(value.version) &&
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
  return { text, match: whole ? current(value) : null, newer: ours && value.version > VERSION };
}

/** A match that is kept beside another with its id. @param {SavedMatch} match @returns {SavedMatch} */
export function copyOf(match) {
  return { ...match, id: newId(), copy_of: match.copy_of ?? match.id };
}

/** Are these the same match, but for which copy each is? @param {SavedMatch} a @param {SavedMatch} b */
export function alike(a, b) {
  const essence = (/** @type {SavedMatch} */ { id, copy_of, changed, started, ...rest }) =>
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

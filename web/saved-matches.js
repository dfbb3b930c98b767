// Matches in the browser's storage, one key each. An exported file is the same text.

import { keysAfter, parsed, read, write } from "./storage.js";

/** @import { Entry, Rules } from "./types.js" */
/**
 * Format version 1. `deals` are entries of POST /v1/match, each with an id; `rules` names every
 * house rule. Fields that this release does not know are kept.
 * @typedef {object} SavedMatch
 * @property {"longgang-match"} format
 * @property {1} version
 * @property {string} id
 * @property {string} started An ISO 8601 time.
 * @property {string[]} players
 * @property {number} starting_chips
 * @property {Rules} rules
 * @property {Entry[]} deals
 */
/**
 * `match` is null where `text` cannot be opened. Such a text is never written over.
 * @typedef {{id: string, text: string, match: SavedMatch | null, newer: boolean}} Save
 */

/** `crypto.randomUUID` is withheld over plain HTTP, but this is not. */
export function newId() {
  const numbers = crypto.getRandomValues(new Uint32Array(2));
  return `k${[...numbers].map((number) => number.toString(36)).join("")}`;
}

/** @param {any} value */
const isObject = (value) => value !== null && typeof value === "object" && !Array.isArray(value);

/** What the page itself relies on. The server checks the entries.
 * @param {string} text @returns {Omit<Save, "id">}
 */
export function openText(text) {
  const value = parsed(text);
  const ours = isObject(value) && value.format === "longgang-match";
  const whole =
    ours &&
    value.version === 1 &&
    typeof value.id === "string" &&
    !Number.isNaN(Date.parse(value.started)) &&
    Array.isArray(value.players) &&
    value.players.length === 4 &&
    value.players.every((/** @type {unknown} */ name) => typeof name === "string") &&
    Number.isInteger(value.starting_chips) &&
    isObject(value.rules) &&
    Array.isArray(value.deals) &&
    value.deals.every(
      (/** @type {any} */ entry) => isObject(entry) && typeof entry.id === "string",
    ) &&
    new Set(value.deals.map((/** @type {Entry} */ entry) => entry.id)).size === value.deals.length;
  return { text, match: whole ? value : null, newer: ours && value.version > 1 };
}

/** @param {string} id @returns {Save | null} */
export function loadSave(id) {
  const text = read(`match.${id}`);
  if (text === null) return null;
  const save = { id, ...openText(text) };
  return save.match?.id === id ? save : { ...save, match: null };
}

/** The newest first. */
export function allSaves() {
  const started = (/** @type {Save} */ save) => Date.parse(save.match?.started ?? "") || 0;
  const saves = keysAfter("match.").flatMap((id) => loadSave(id) ?? []);
  return saves.sort((a, b) => started(b) - started(a));
}

/**
 * Store a match, but only over the text that it was made from: another tab may have got in first.
 * @param {SavedMatch} match @param {string | null} madeFrom Null for a new match.
 * @returns {"saved" | "changed" | "full"}
 */
export function store(match, madeFrom) {
  if (read(`match.${match.id}`) !== madeFrom) return "changed";
  return write(`match.${match.id}`, JSON.stringify(match)) ? "saved" : "full";
}

/** @param {string} id */
export function discard(id) {
  write(`match.${id}`, null);
}

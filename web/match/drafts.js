// An entry while it is being written. It is plain data, and holds what the user chose.
import { number } from "../ui/numbers.js";
import { same } from "./kept.js";

/** @import { Entry } from "../api/types.js" */

/**
 * @typedef {{names: string[], countEmpty: boolean}} Chairs Four boxes; a blank one is empty.
 * @typedef {{payer: string, payee: string, chips: string}} Paid
 *
 * A seat keeps its own winning tile, which counts only while it is the winner.
 * @typedef {import("../hand/entered.js").Holding & Partial<BesideTiles>} Held
 * @typedef {object} BesideTiles
 * @property {string} winning_tile
 * @property {boolean} wild Whether the winning tile is.
 * @property {number} flower_count
 * @property {string} lastFlower The one that is held if the deal ended in 分张.
 * @property {import("../hand/entered.js").Editing} entered What the tiles were worked out from.
 *
 * The match that a draft was begun on: its entries, and each seating by its entry's id.
 * @typedef {{ids: string[], seatings: [string, (string | null)[]][]}} Basis
 *
 * What is by player goes in the order of `players`. Numbers stay as they were typed.
 * @typedef {object} Draft
 * @property {string} id The entry's, made when the form opens: recording twice records once.
 * @property {"deal" | "transfer" | "rebuy" | "seating" | "result"} type
 * @property {Entry | null} original The entry that this corrects, as it was last shown.
 * @property {string} [before] The id of the entry that a forgotten one goes before.
 * @property {string} [begun] It tells one correction of an entry from the next.
 * @property {Basis | null} basis
 * @property {boolean} [adopted] Another tab began it.
 * @property {boolean} deleting
 * @property {string[]} players Whom it can name.
 * @property {number} who The winner (-1 for none), the payer, or the buyer.
 * @property {string[]} amounts 弧 in a deal, and otherwise chips.
 * @property {(Held | null)[]} holdings
 * @property {Paid[] | null} payments For a transfer that is not just one player paying others.
 * @property {string[]} rivals Who else claimed the winning discard.
 * @property {string} caishen
 * @property {number} tai
 * @property {string} extra_tai
 * @property {boolean} self_draw
 * @property {boolean} lazhi
 * @property {boolean} atCap The winner's count is exactly the cap, and no 拉直.
 * @property {string[]} stated The codes of the doubts that are to be paid as they stand.
 * @property {boolean} three_identical_caishen
 * @property {string} special
 * @property {string} discarder
 * @property {string} liable
 * @property {string} dealer
 * @property {string} duanma
 * @property {string} note
 * @property {Chairs} chairs
 */

/** @param {(string | null)[]} players @returns {Chairs} */
export function chairsOf(players) {
  const names = [0, 1, 2, 3].map((place) => players[place] ?? "");
  return { names, countEmpty: players.length === 4 && players.includes(null) };
}

/** Is there an empty chair between two players? Then all four count. @param {Chairs} chairs */
export const hasGap = ({ names }) =>
  names.some((name, place) => !name && names.slice(place).some(Boolean));

/** @param {Chairs} chairs */
export function playersOf(chairs) {
  const all = chairs.names.map((name) => name || null);
  return chairs.countEmpty || hasGap(chairs) ? all : all.filter(Boolean);
}

/** @param {string} id @param {Draft["type"]} type @param {string[]} players @returns {Draft} */
export function newDraft(id, type, players, who = -1) {
  return {
    id,
    type,
    original: null,
    basis: null,
    deleting: false,
    players,
    who,
    amounts: players.map(() => ""),
    holdings: players.map(() => null),
    payments: null,
    rivals: [],
    caishen: "",
    tai: 0,
    extra_tai: "",
    self_draw: false,
    lazhi: false,
    atCap: false,
    stated: [],
    three_identical_caishen: false,
    special: "",
    discarder: "",
    liable: "",
    dealer: "",
    duanma: "",
    note: "",
    chairs: chairsOf([]),
  };
}

/** @template T @param {T[]} items @param {number} place @param {T} item */
export const withItem = (items, place, item) => items.map((old, at) => (at === place ? item : old));

/** An earlier release kept fewer fields, and one winning tile for the whole deal.
 * @param {Draft & {winning_tile?: string}} kept @returns {Draft}
 */
export function upgraded({ winning_tile, ...kept }) {
  const held = winning_tile && kept.holdings[kept.who];
  const holdings = held
    ? withItem(kept.holdings, kept.who, { ...held, winning_tile })
    : kept.holdings;
  return { ...newDraft(kept.id, kept.type, kept.players), ...kept, holdings };
}

/** An answer to a doubt holds for the deal as it stood. @param {Draft} draft @param {Partial<Draft>} changes */
export function edited(draft, changes) {
  const isChanged = (/** @type {string} */ name) =>
    name in changes && !same(Reflect.get(changes, name), Reflect.get(draft, name));
  const lapses = Object.keys(changes).some((name) => name !== "note" && isChanged(name));
  const atCap = draft.atCap && !["who", "amounts", "lazhi"].some(isChanged);
  return { ...draft, atCap, stated: lapses ? [] : draft.stated, ...changes };
}

/** It was said to be, or the winning tile is wild. @param {Draft} draft */
export const isSelfDrawn = ({ self_draw, holdings, who }) =>
  self_draw || Boolean(holdings[who]?.wild);

/** What was chosen of the other seats, but for whoever is now the winner. @param {Draft} draft */
export function others({ players, who, discarder, liable, rivals }) {
  const other = (/** @type {string} */ name) => (name === players[who] ? "" : name);
  return { discarder: other(discarder), liable: other(liable), rivals: rivals.filter(other) };
}

/** For a table that has changed under a draft: each player keeps what was theirs.
 * @param {Draft} draft @param {string[]} players @returns {Draft}
 */
export function reseated(draft, players) {
  if (draft.type === "rebuy")
    return { ...draft, players, who: players.indexOf(draft.players[draft.who]) };
  const places = players.map((name) => draft.players.indexOf(name));
  const who = places.indexOf(draft.who);
  // A winner who has left must not turn the deal into a draw: the API will name the fault.
  if (draft.who >= 0 && who < 0) return draft;
  const amounts = places.map((place) => draft.amounts[place] ?? "");
  const holdings = places.map((place) => draft.holdings[place] ?? null);
  return { ...draft, players, who: draft.who < 0 ? -1 : who, amounts, holdings };
}

/** Is there enough to send? @param {Draft} draft */
export function isReady(draft) {
  const { type, who, amounts, holdings } = draft;
  if (draft.deleting || draft.payments || type === "seating" || type === "result") return true;
  if (type === "rebuy") return who >= 0 && Boolean(amounts[0]);
  if (type === "transfer")
    return who >= 0 && amounts.some((n, place) => number(n) && place !== who);
  const limit = draft.lazhi || draft.three_identical_caishen || draft.special;
  return who < 0 || Boolean(amounts[who] || holdings[who] || limit);
}

/**
 * Totals that are more likely a slip than a count. The cap would hide them.
 * @param {Draft} draft @param {number} cap @returns {{name: string, hu: number}[]}
 */
export function absurdTotals({ type, deleting, who, players, amounts, holdings }, cap) {
  if (type !== "deal" || deleting || who < 0) return [];
  return players
    .map((name, place) => ({ name, hu: Number(number(amounts[place])) }))
    .filter(({ hu }, place) => !holdings[place] && hu > (place === who ? 3 * cap : cap));
}

// An entry while it is being written: plain data, to and from the entry that is saved.

import { expect } from "../store/expect.js";
import { meldTiles, TILES } from "../tiles/codes.js";

/** @import { Entry } from "../api/types.js" */
/** @import { Holding } from "../hand/editing.js" */
/**
 * @typedef {{names: string[], countEmpty: boolean}} Chairs Four boxes; a blank one is empty.
 *
 * What is by player goes in the order of `players`. Numbers stay as they were typed.
 * @typedef {object} Draft
 * @property {string} id The entry's, made when the form opens: recording twice records once.
 * @property {"deal" | "transfer" | "rebuy" | "seating"} type
 * @property {Entry | null} original The entry that this corrects, as it was last shown.
 * @property {boolean} deleting
 * @property {string[]} players Whom it can name.
 * @property {number} who The winner (-1 for a draw), the payer, or the buyer.
 * @property {string[]} amounts 弧 in a deal, and otherwise chips.
 * @property {(Holding | null)[]} holdings
 * @property {string} caishen
 * @property {string} winning_tile
 * @property {number} tai
 * @property {boolean} self_draw
 * @property {boolean} lazhi
 * @property {boolean} three_identical_caishen
 * @property {string} special
 * @property {string} discarder
 * @property {string} dealer
 * @property {string} duanma
 * @property {string} note
 * @property {Chairs} chairs
 */

const WORDS = /** @type {const} */ ([
  "caishen",
  "winning_tile",
  "special",
  "discarder",
  "dealer",
  "duanma",
  "note",
]);
const SHOWN = [
  ...WORDS,
  "id",
  "type",
  "draw",
  "winner",
  "seats",
  "self_draw",
  "as_played",
  "payments",
  "player",
  "chips",
  "players",
];
const COUNTED = ["hu", "tai", "lazhi", "three_identical_caishen"];
const HELD = ["hand", "melds", "flowers"];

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
    deleting: false,
    players,
    who,
    amounts: players.map(() => ""),
    holdings: players.map(() => null),
    caishen: "",
    winning_tile: "",
    tai: 0,
    self_draw: false,
    lazhi: false,
    three_identical_caishen: false,
    special: "",
    discarder: "",
    dealer: "",
    duanma: "",
    note: "",
    chairs: chairsOf([]),
  };
}

/** @template T @param {T[]} items @param {number} place @param {T} item */
export const withItem = (items, place, item) => items.map((old, at) => (at === place ? item : old));

/** The winning tile was the old winner's. @param {Draft} draft @param {number} who @returns {Draft} */
export function withWinner(draft, who) {
  const discarder = draft.discarder === draft.players[who] ? "" : draft.discarder;
  return { ...draft, who, winning_tile: "", discarder };
}

/** For a table that has changed under a draft: each player keeps what was theirs.
 * @param {Draft} draft @param {string[]} players @returns {Draft}
 */
export function reseated(draft, players) {
  if (draft.type === "rebuy")
    return { ...draft, players, who: players.indexOf(draft.players[draft.who]) };
  const places = players.map((name) => draft.players.indexOf(name));
  const who = places.indexOf(draft.who);
  // A winner who has left must not turn the deal into a draw: the server will name the fault.
  if (draft.who >= 0 && who < 0) return draft;
  const amounts = places.map((place) => draft.amounts[place] ?? "");
  const holdings = places.map((place) => draft.holdings[place] ?? null);
  return { ...draft, players, who: draft.who < 0 ? -1 : who, amounts, holdings };
}

/** @param {Record<string, unknown>} fields */
function withoutBlanks(fields) {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value || value === 0));
}

/** @param {string} typed Anything but digits is passed on, for the server to refuse. */
export function number(typed) {
  const plain = typed.replace(/[０-９]/g, (digit) => digit.normalize("NFKC"));
  return /^\d+$/.test(plain) ? Number(plain) : typed;
}

/** @param {Draft} draft @returns {Entry} */
export function toEntry(draft) {
  const { id, type, players, who, amounts, holdings, original } = draft;
  const common = { id, ...withoutBlanks({ note: draft.note }) };
  if (type === "seating") return { ...common, type, players: playersOf(draft.chairs) };
  if (type === "rebuy") return { ...common, type, player: players[who], chips: number(amounts[0]) };
  if (type === "transfer") {
    const payments = players
      .map((payee, place) => ({ payer: players[who], payee, chips: number(amounts[place]) }))
      .filter(({ payer, payee, chips }) => chips && payer !== payee);
    return { ...common, type, payments };
  }

  const as_played = original?.as_played && (original.dealer ?? "") === draft.dealer;
  const stated = { ...common, ...withoutBlanks({ dealer: draft.dealer, as_played }) };
  if (draft.duanma) Object.assign(stated, { duanma: draft.duanma === "true" });
  if (who < 0) return { ...stated, draw: true };
  const { tai, lazhi, three_identical_caishen, self_draw, special, discarder } = draft;
  const seats = players.map((name, place) => {
    const hu = number(amounts[place]);
    const count =
      place === who ? withoutBlanks({ hu, tai, lazhi, three_identical_caishen }) : { hu: hu || 0 };
    return [name, holdings[place] ?? count];
  });
  const caishen = holdings.some(Boolean) && draft.caishen;
  const how = withoutBlanks({
    caishen,
    winning_tile: holdings[who] && draft.winning_tile,
    self_draw,
    special,
    discarder,
  });
  return { ...stated, winner: players[who], ...how, seats: Object.fromEntries(seats) };
}

/** @param {any} seat @returns {Holding | null} */
function holdingOf(seat) {
  const names = Object.keys(seat);
  if (names.every((name) => COUNTED.includes(name))) return null;
  const { hand = [], melds = [], flowers = [] } = seat;
  const codes = [...hand, ...melds.flatMap(meldTiles), ...flowers];
  expect(
    names.every((name) => HELD.includes(name)) && Array.isArray(hand) && Array.isArray(flowers),
  );
  expect(codes.every((code) => TILES.includes(code)));
  return { hand, melds, flowers };
}

/**
 * Throws where the form would lose or change something: another tool may have written the entry.
 * @param {Entry} entry @param {string[]} players @returns {Draft}
 */
export function fromEntry(entry, players) {
  const { type = "deal", payments = [] } = entry;
  const named = entry.winner ?? entry.player ?? payments[0]?.payer;
  const draft = { ...newDraft(entry.id, type, players, players.indexOf(named)), original: entry };
  expect(
    ["deal", "transfer", "rebuy", "seating"].includes(type) &&
      (named === undefined || draft.who >= 0),
  );
  expect(Object.keys(entry).every((key) => SHOWN.includes(key)));
  for (const key of WORDS) draft[key] = `${entry[key] ?? ""}`;
  expect(
    ["", "true", "false"].includes(draft.duanma) && ["", "none", ...TILES].includes(draft.caishen),
  );
  if (type === "seating") draft.chairs = chairsOf(entry.players);
  if (type === "rebuy") draft.amounts[0] = `${entry.chips}`;
  for (const { payer, payee, chips } of payments) {
    expect(payer === named && draft.amounts[players.indexOf(payee)] === "");
    draft.amounts[players.indexOf(payee)] = `${chips}`;
  }
  if (draft.who < 0 || type !== "deal") return draft;

  const seats = players.map((name) => entry.seats[name] ?? {});
  const { tai = 0, lazhi = false, three_identical_caishen = false } = seats[draft.who];
  const flags = { self_draw: entry.self_draw ?? false, lazhi, three_identical_caishen };
  expect(Object.values(flags).every((flag) => typeof flag === "boolean"));
  // A 0 that was left blank comes back blank.
  return {
    ...draft,
    ...flags,
    tai,
    amounts: seats.map((seat) => `${seat.hu || ""}`),
    holdings: seats.map(holdingOf),
  };
}

/** Is there enough to send? @param {Draft} draft */
export function isReady(draft) {
  const { type, who, amounts, holdings } = draft;
  if (draft.deleting || type === "seating") return true;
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

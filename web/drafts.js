// An entry while it is being written. It is kept for this tab, so a reload does not lose it.

import { newId } from "./saved-matches.js";
import { parsed, read, write } from "./storage.js";
import { meldTiles, TILES } from "./tiles.js";

/** @import { DealTiles, Entry, Holding } from "./types.js" */
/**
 * What is by player goes in seating order. Numbers stay as they were typed.
 * @typedef {object} Draft
 * @property {string} id The entry's, made when the form opens: recording twice records once.
 * @property {"deal" | "transfer" | "rebuy"} type
 * @property {Entry | null} original The entry that this corrects.
 * @property {boolean} deleting
 * @property {boolean} keepDealers
 * @property {number} who The winner (-1 for a draw), the payer, or the buyer.
 * @property {string[]} amounts 弧 in a deal, and otherwise chips.
 * @property {(Holding | null)[]} holdings
 * @property {DealTiles} tiles
 * @property {number} tai
 * @property {{self_draw: boolean, lazhi: boolean, three_identical_caishen: boolean}} flags
 * @property {string} special
 * @property {string} dealer
 * @property {string} duanma
 * @property {string} note
 */

const TILE_FIELDS = ["hand", "melds", "flowers", "flower_count"];

/** @param {Draft["type"]} type @param {number} who @returns {Draft} */
export function newDraft(type, who) {
  return {
    id: newId(),
    type,
    original: null,
    deleting: false,
    keepDealers: false,
    who,
    amounts: ["", "", "", ""],
    holdings: [null, null, null, null],
    tiles: { caishen: "", winning_tile: "" },
    tai: 0,
    flags: { self_draw: false, lazhi: false, three_identical_caishen: false },
    special: "",
    dealer: "",
    duanma: "",
    note: "",
  };
}

/** @param {Record<string, unknown>} fields */
function withoutBlanks(fields) {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value || value === 0));
}

/** @param {string} typed Anything but digits is passed on, for the server to refuse. */
const number = (typed) => (/^\d+$/.test(typed) ? Number(typed) : typed);

/** @param {Draft} draft @param {string[]} players @returns {Entry} */
export function toEntry(draft, players) {
  const { id, type, who, amounts, holdings, flags } = draft;
  const common = { id, ...withoutBlanks({ note: draft.note }) };
  if (type === "rebuy") return { ...common, type, player: players[who], chips: number(amounts[0]) };
  if (type === "transfer") {
    const payments = players
      .map((payee, place) => ({ payer: players[who], payee, chips: number(amounts[place]) }))
      .filter(({ payer, payee, chips }) => chips && payer !== payee);
    return { ...common, type, payments };
  }

  const stated = { ...common, ...withoutBlanks({ dealer: draft.dealer }) };
  if (draft.duanma) Object.assign(stated, { duanma: draft.duanma === "true" });
  if (who < 0) return { ...stated, draw: true };
  const { self_draw, ...limits } = flags;
  const seats = players.map((name, place) => {
    const hu = number(amounts[place]);
    const count =
      place === who ? withoutBlanks({ hu, tai: draft.tai, ...limits }) : { hu: hu || 0 };
    return [name, holdings[place] ?? count];
  });
  const how = withoutBlanks({
    caishen: holdings.some(Boolean) && draft.tiles.caishen,
    winning_tile: holdings[who] && draft.tiles.winning_tile,
    self_draw,
    special: draft.special,
  });
  return { ...stated, winner: players[who], ...how, seats: Object.fromEntries(seats) };
}

/** @param {Entry} entry @param {string[]} players @returns {Draft} */
export function fromEntry(entry, players) {
  const payments = entry.payments ?? [];
  const who = players.indexOf(entry.winner ?? entry.player ?? payments[0]?.payer);
  const draft = { ...newDraft(entry.type ?? "deal", who), id: entry.id, original: entry };
  for (const key of /** @type {const} */ (["special", "dealer", "duanma", "note"])) {
    draft[key] = `${entry[key] ?? ""}`;
  }
  if (draft.type === "rebuy") draft.amounts[0] = `${entry.chips}`;
  for (const { payee, chips } of payments) draft.amounts[players.indexOf(payee)] = `${chips}`;
  if (!entry.seats) return draft;

  const seats = players.map((name) => entry.seats[name]);
  const { tai = 0, lazhi = false, three_identical_caishen = false } = seats[who];
  const holdings = seats.map((seat) =>
    TILE_FIELDS.some((name) => name in seat) ? JSON.parse(JSON.stringify(seat)) : null,
  );
  for (const { hand, melds, flowers } of holdings.filter(Boolean)) {
    const codes = [...hand, ...melds.flatMap(meldTiles), ...flowers];
    if (!codes.every((code) => TILES.includes(code))) throw new TypeError("not the plain codes");
  }
  return {
    ...draft,
    amounts: seats.map((seat) => `${seat.hu ?? ""}`),
    holdings,
    tiles: { caishen: entry.caishen ?? "", winning_tile: entry.winning_tile ?? "" },
    tai,
    flags: { self_draw: Boolean(entry.self_draw), lazhi, three_identical_caishen },
  };
}

/** Is there enough to send? @param {Draft} draft */
export function isReady({ type, who, amounts, holdings, flags, special, deleting }) {
  if (deleting) return true;
  if (type === "rebuy") return who >= 0 && Boolean(amounts[0]);
  if (type === "transfer")
    return who >= 0 && amounts.some((n, place) => number(n) && place !== who);
  const limit = flags.lazhi || flags.three_identical_caishen || special;
  return who < 0 || Boolean(amounts[who] || holdings[who] || limit);
}

/** @param {string} matchId @param {Draft | null} draft */
export function keepDraft(matchId, draft) {
  write(`draft.${matchId}`, draft && JSON.stringify({ version: 1, draft }), "sessionStorage");
}

/** @param {string} matchId @returns {Draft | null} */
export function keptDraft(matchId) {
  const kept = parsed(read(`draft.${matchId}`, "sessionStorage"));
  const whole =
    kept?.version === 1 && Object.keys(newDraft("deal", 0)).every((k) => k in Object(kept.draft));
  return whole ? kept.draft : null;
}

// One seat's tiles as they were entered, and what follows from that. The state is plain data, and
// holds only what the user did.

/** @import { Meld } from "../tiles/codes.js" */

/**
 * @typedef {"caishen" | "hand" | "melds" | "flowers" | "winning_tile"} Zone
 * @typedef {{hand: string[], melds: Meld[], flowers: string[]}} Holding
 * @typedef {Holding & {caishen: string, winning_tile: string, self_draw: boolean}} Tiles
 * @typedef {{key: string, fault?: boolean, tile?: string, count?: number}} Notice What the last step has to say.
 * @typedef {{offered: string, discarder: string}} Offer
 * @typedef {{tile: string, drawn: boolean, discarder: string, special: string}} Slot The winning tile, and how it came.
 *
 * @typedef {object} Seat What a step needs to know of the seat.
 * @property {boolean} won
 * @property {string[]} flowers The tiles that are flowers at this table.
 * @property {string[]} own Its own flowers.
 * @property {Record<string, string[]>} caishen By turned tile.
 *
 * @typedef {object} Editing
 * @property {string} caishen
 * @property {string[]} hand In the order entered. A flower here is shown set aside unless it is wild.
 * @property {string[]} kept Flowers that a link or an entry has in the hand, wild or not.
 * @property {Meld[]} melds
 * @property {string[]} flowers Those that the user put among the flowers.
 * @property {Slot} slot
 * @property {number} fresh How many of `hand` came after every meld and every removal.
 * @property {boolean} mending A tile was taken from 17 with an empty slot, so the next one replaces it.
 * @property {string[]} stated The codes of the doubts that are to be paid as they stand.
 * @property {Offer} offer The discard that advice is asked about.
 * @property {any} about Whatever else belongs to this hand, and goes when it is cleared.
 * @property {Zone} zone Where the next tile goes.
 * @property {string} kind Of the next meld.
 * @property {Notice | null} notice
 * @property {Editing | null} before What undo goes back to.
 */

export const [READY, COMPLETE] = [16, 17];

/** @type {Editing} */
export const EMPTY = {
  caishen: "",
  hand: [],
  kept: [],
  melds: [],
  flowers: [],
  slot: { tile: "", drawn: false, discarder: "", special: "" },
  fresh: 0,
  mending: false,
  stated: [],
  offer: { offered: "", discarder: "" },
  about: {},
  zone: "caishen",
  kind: "pung",
  notice: null,
  before: null,
};

/** @param {Omit<Holding, "flowers">} holding */
export const size = (holding) => holding.hand.length + 3 * holding.melds.length;

/** @template T @param {T[]} items @param {number} place */
export const without = (items, place) => items.filter((_, at) => at !== place);

/** @param {string[]} codes @param {string} code */
export const lessOne = (codes, code) => without(codes, codes.lastIndexOf(code));

/** @param {string} turned @param {Seat} seat @param {string} code */
export const isWild = (turned, seat, code) =>
  seat.own.includes(code) || Boolean(seat.caishen[turned]?.includes(code));

/** @param {{caishen: string}} state @param {Seat} seat @param {string} code */
export const isSetAside = ({ caishen }, seat, code) =>
  seat.flowers.includes(code) && !isWild(caishen, seat, code);

/** A flower that was drawn in 分张 is not replaced. @template {Holding} T @param {T} held @param {string} flower @returns {T} */
export const withLastDraw = (held, flower) =>
  flower ? { ...held, hand: [...held.hand, flower], flowers: lessOne(held.flowers, flower) } : held;

/** The tiles, zone by zone. The winning tile is not in `hand`, and a wild one is self-drawn.
 * @param {Editing} state @param {Seat} seat
 * @returns {Tiles & {lastFlower: string}} `lastFlower` came after a loser's 16, and is not yet held.
 */
export function placed(state, seat) {
  const { caishen, melds, slot } = state;
  const aside = state.hand.filter((code) => isSetAside(state, seat, code));
  const hand = [...state.hand.filter((code) => !aside.includes(code)), ...state.kept];
  if (!seat.won && slot.tile) hand.push(slot.tile);
  const winning_tile = seat.won ? slot.tile : "";
  const self_draw = seat.won && (slot.drawn || isWild(caishen, seat, winning_tile));
  const [last = ""] = state.hand.slice(-1);
  const isLast = !seat.won && size({ hand, melds }) === READY && aside.includes(last);
  const flowers = [...state.flowers, ...aside];
  return { caishen, hand, melds, flowers, winning_tile, self_draw, lastFlower: isLast ? last : "" };
}

/** The tiles as the user sees them. @param {Editing} state @param {Seat} seat @returns {Tiles} */
export function shown(state, seat) {
  const { lastFlower, ...tiles } = placed(state, seat);
  return state.slot.special === "last_tile" ? withLastDraw(tiles, lastFlower) : tiles;
}

/** How many are held, with the winning tile. @param {Tiles} tiles */
export const count = (tiles) => size(tiles) + (tiles.winning_tile ? 1 : 0);

/** The API adds the winning tile only to 16. With 15 it would add a second, so it goes unnamed.
 * @template {Tiles} T @param {T} tiles @returns {T}
 */
export function asRequest(tiles) {
  const { hand, winning_tile } = tiles;
  if (!winning_tile || size(tiles) === READY) return tiles;
  const named = count(tiles) === READY ? "" : winning_tile;
  return { ...tiles, hand: [...hand, winning_tile], winning_tile: named };
}

/** The reverse: a request's tiles, each where it has them.
 * @param {Holding & {caishen: string}} given @param {Seat} seat @param {Slot} slot @returns {Editing}
 */
export function opened(given, seat, slot) {
  const { caishen, melds, flowers } = given;
  const held = size(given) === READY ? given.hand : lessOne(given.hand, slot.tile);
  const kept = held.filter((code) => isSetAside(given, seat, code));
  const hand = held.filter((code) => !kept.includes(code));
  const drawn = slot.drawn && !isWild(caishen, seat, slot.tile);
  const zone = caishen ? "hand" : "caishen";
  return { ...EMPTY, caishen, hand, kept, melds, flowers, slot: { ...slot, drawn }, zone };
}

/** What was stored before doubts were asked has all of its own answered. */
export const EVERY_DOUBT = "all";

/** @param {import("../api/types.js").Finding[]} findings @param {string[]} stated */
export const unanswered = (findings, stated) =>
  findings.filter(
    ({ doubt, code }) => doubt && !stated.some((s) => [code, EVERY_DOUBT].includes(s)),
  );

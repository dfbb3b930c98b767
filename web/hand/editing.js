// One seat's tiles while they are entered. The state is plain data, and each step gives a new one.
// It holds only what the user did. What follows from that is inferred afresh, by `shown`.
import { SUITS } from "../tiles/codes.js";

/** @import { Meld } from "../tiles/codes.js" */

/**
 * @typedef {"caishen" | "hand" | "melds" | "flowers" | "winning_tile"} Zone
 * @typedef {{hand: string[], melds: Meld[], flowers: string[]}} Holding
 * @typedef {Holding & {caishen: string, winning_tile: string, self_draw: boolean}} Tiles
 * @typedef {{key: string, fault?: boolean, tile?: string}} Notice What the last step has to say.
 *
 * @typedef {object} Seat What a step needs to know of the seat.
 * @property {boolean} won
 * @property {string[]} flowers The tiles that are flowers at this table.
 * @property {string[]} own Its own flowers.
 * @property {Record<string, string[]>} caishen By turned tile.
 *
 * @typedef {object} Editing
 * @property {string} caishen
 * @property {string[]} hand In the order entered, with the winning tile.
 * @property {Meld[]} melds
 * @property {string[]} flowers
 * @property {string} named The tile in `hand` that the user said won.
 * @property {boolean} drew The last of `hand` came after every meld and every removal.
 * @property {boolean | null} drawn What the user said about 自摸.
 * @property {any} about Whatever else belongs to this hand, and goes when it is cleared.
 * @property {boolean} cleared The last step cleared it.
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
  melds: [],
  flowers: [],
  named: "",
  drew: false,
  drawn: null,
  about: {},
  cleared: false,
  zone: "caishen",
  kind: "pung",
  notice: null,
  before: null,
};

/** @param {Holding} holding */
export const size = (holding) => holding.hand.length + 3 * holding.melds.length;

/** @param {Seat} seat */
const room = (seat) => (seat.won ? COMPLETE : READY);

/** @template T @param {T[]} items @param {number} place */
const without = (items, place) => items.filter((_, at) => at !== place);

/** @param {string[]} codes @param {string} code */
const lessOne = (codes, code) => without(codes, codes.lastIndexOf(code));

/** @param {string} turned @param {Seat} seat @param {string} code */
export const isWild = (turned, seat, code) =>
  seat.own.includes(code) || Boolean(seat.caishen[turned]?.includes(code));

/**
 * The winning tile is the one that was named, or else the 17th. It is not in `hand`. A wild one is
 * self-drawn, unless the user says not.
 * @param {Editing} state @param {Seat} seat @returns {Tiles}
 */
export function shown(state, seat) {
  const { caishen, hand, melds, flowers, named, drew, drawn } = state;
  const last = drew && size(state) === COMPLETE ? hand[hand.length - 1] : "";
  const winning_tile = seat.won ? named || last : "";
  const self_draw = seat.won && (drawn ?? isWild(caishen, seat, winning_tile));
  return { caishen, hand: lessOne(hand, winning_tile), melds, flowers, winning_tile, self_draw };
}

/**
 * To 16 tiles the API adds the winning tile. So with 15 and that one, it goes unnamed.
 * @param {Editing} state @param {Seat} seat @returns {Tiles}
 */
export function asRequest(state, seat) {
  const tiles = shown(state, seat);
  if (size(state) === COMPLETE) return tiles;
  return {
    ...tiles,
    hand: state.hand,
    winning_tile: size(state) === READY ? "" : tiles.winning_tile,
  };
}

/** The reverse. @param {Omit<Tiles, "self_draw">} given @param {boolean | null} drawn @returns {Editing} */
export function opened({ caishen, hand, melds, flowers, winning_tile: named }, drawn) {
  const apart = named && (size({ hand, melds, flowers }) === READY || !hand.includes(named));
  const all = apart ? [...hand, named] : hand;
  return {
    ...EMPTY,
    caishen,
    hand: all,
    melds,
    flowers,
    named,
    drawn,
    zone: caishen ? "hand" : "caishen",
  };
}

/** @param {Editing} state @param {Partial<Editing>} changes @returns {Editing} */
function step(state, changes) {
  // "Not self-drawn" was said of one tile as a wild card, and holds for no other.
  const lapsed =
    state.drawn === false && ["named", "caishen", "drew"].some((key) => key in changes);
  const drawn = lapsed ? null : state.drawn;
  return { ...state, notice: null, cleared: false, drawn, ...changes, before: state };
}

/** @param {Editing} state @param {string} key @returns {Editing} */
const refuse = (state, key) => ({ ...state, notice: { key, fault: true } });

/** One of the waits, in place of any winning tile.
 * @param {Editing} state @param {Seat} seat @param {string} code @param {boolean} [drawn]
 */
export function chooseWait(state, seat, code, drawn) {
  const how =
    drawn === undefined || isWild(state.caishen, seat, code) ? {} : { drawn: drawn || null };
  return step(state, {
    hand: [...shown(state, seat).hand, code],
    named: code,
    zone: "hand",
    ...how,
  });
}

/** @param {Editing} state @param {Seat} seat @param {string} code @param {Zone} zone */
function addTile(state, seat, code, zone) {
  if (seat.flowers.includes(code) && !isWild(state.caishen, seat, code)) {
    return step(state, {
      flowers: [...state.flowers, code],
      notice: { key: "setAside", tile: code },
    });
  }
  const full = size(state) >= room(seat);
  if (seat.won && full && state.hand.includes(code)) {
    return step(state, { named: code, zone: "hand", notice: { key: "winnerMarked", tile: code } });
  }
  if (seat.won && zone === "winning_tile" && size(shown(state, seat)) <= READY) {
    return chooseWait(state, seat, code);
  }
  if (full) return refuse(state, seat.won ? "winnerFull" : "loserFull");
  return step(state, { hand: [...state.hand, code], drew: true });
}

/** @param {Editing} state @param {Seat} seat @param {Meld} meld */
function addMeld(state, seat, meld) {
  if (size(state) + 3 > room(seat)) return refuse(state, "noRoomForMeld");
  const zone = size(state) + 3 >= READY - 1 ? "hand" : state.zone;
  return step(state, { melds: [...state.melds, meld], drew: false, zone });
}

/** The API says whether it is valid. @param {string} type @param {string} code */
function meldFrom(type, code) {
  if (type !== "chow") return { type, tiles: Array(type === "pung" ? 3 : 4).fill(code) };
  const suit = SUITS.find((codes) => codes.includes(code));
  return { type, tiles: suit ? suit.slice(suit.indexOf(code)).slice(0, 3) : [code] };
}

/** A key. @param {Editing} state @param {Seat} seat @param {string} code @returns {Editing} */
export function press(state, seat, code, zone = state.zone) {
  if (zone === "caishen")
    return step(state, { caishen: code, zone: state.zone === zone ? "hand" : state.zone });
  if (zone === "flowers") return step(state, { flowers: [...state.flowers, code] });
  if (zone === "melds") return addMeld(state, seat, meldFrom(state.kind, code));
  return addTile(state, seat, code, zone);
}

/**
 * What the API made of typed text: the same as tapping it, but all or nothing, and one step to undo.
 * @param {Editing} state @param {Seat} seat @param {{tiles: string[], melds: Meld[], none?: boolean}} read
 * @param {Zone} zone Where it was typed.
 */
export function type(state, seat, { tiles, melds, none }, zone) {
  if (none)
    return zone === "caishen" ? press(state, seat, "none", zone) : refuse(state, "noneOnlyTurned");
  // A tile's slot takes one. More than that can only be the hand.
  const several = tiles.length + melds.length > 1;
  const into = several && zone !== "flowers" ? "hand" : zone;
  let after = state;
  for (const item of [...melds, ...tiles]) {
    after = typeof item === "string" ? press(after, seat, item, into) : addMeld(after, seat, item);
    if (several && after.notice?.key === "winnerMarked") return refuse(state, "winnerFull");
    if (after.notice?.fault) return { ...state, notice: after.notice };
  }
  return after === state ? state : { ...after, before: state };
}

/** Play goes on, so nothing has won. @param {Editing} state @param {string} code */
export function discard(state, code) {
  return step(state, { hand: lessOne(state.hand, code), named: "", drew: false, zone: "hand" });
}

/** @param {Editing} state @param {Seat} seat @param {Zone} zone @param {number} place Among those shown. @returns {Editing} */
export function remove(state, seat, zone, place) {
  const { hand, winning_tile } = shown(state, seat);
  if (zone === "caishen") return step(state, { caishen: "", zone });
  if (zone === "winning_tile") return discard(state, winning_tile);
  if (zone === "flowers") return step(state, { flowers: without(state.flowers, place), zone });
  if (zone === "melds")
    return step(state, { melds: without(state.melds, place), drew: false, zone });
  const left = lessOne(state.hand, hand[place]);
  return step(state, {
    hand: left,
    named: left.includes(state.named) ? state.named : "",
    drew: false,
    zone,
  });
}

/** @param {Editing} state @param {Seat} seat @param {boolean} on @returns {Editing} */
export function setSelfDraw(state, seat, on) {
  const inferred = shown({ ...state, drawn: null }, seat).self_draw;
  return { ...state, drawn: on === inferred ? null : on, notice: null };
}

/** @param {Editing} state */
export const clear = (state) => step(state, { ...EMPTY, cleared: true });

/** Takes back the last step, whatever it was. A hand that was opened has none: it loses a tile.
 * @param {Editing} state @returns {Editing}
 */
export function undo(state) {
  const { before, about, named, hand } = state;
  if (!before) return { ...discard(state, named || hand[hand.length - 1]), before: null };
  if (state.cleared) return { ...before, notice: null };
  // Ticking 自摸 is no step, so it stays unless the winning tile goes back.
  return {
    ...before,
    about,
    drawn: before.named === named ? state.drawn : before.drawn,
    notice: null,
  };
}

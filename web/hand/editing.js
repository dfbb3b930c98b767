// One seat's tiles while they are entered. The state is plain data, and each step gives a new one.

import { SUITS } from "../tiles/codes.js";

/** @import { Meld } from "../tiles/codes.js" */
/**
 * @typedef {"caishen" | "hand" | "melds" | "flowers" | "winning_tile"} Zone
 * @typedef {{hand: string[], melds: Meld[], flowers: string[]}} Holding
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
 * @property {string[]} hand Never with the winning tile.
 * @property {Meld[]} melds
 * @property {string[]} flowers
 * @property {string} winning_tile
 * @property {boolean} guessed It is the winning tile only because it came last.
 * @property {boolean} self_draw
 * @property {boolean} forced It is self-drawn only because the winning tile is wild.
 * @property {Zone} zone Where the next tile goes.
 * @property {string} kind Of the next meld.
 * @property {Notice | null} notice
 * @property {Editing | null} before What undo goes back to.
 */

export const READY = 16;

/** @type {Editing} */
export const EMPTY = {
  caishen: "",
  hand: [],
  melds: [],
  flowers: [],
  winning_tile: "",
  guessed: false,
  self_draw: false,
  forced: false,
  zone: "caishen",
  kind: "pung",
  notice: null,
  before: null,
};

/** Without the winning tile. @param {Holding} holding */
export const size = (holding) => holding.hand.length + 3 * holding.melds.length;

/** @param {Editing} state @param {Seat} seat */
export const total = (state, seat) => size(state) + (seat.won && state.winning_tile ? 1 : 0);

/** @template T @param {T[]} items @param {number} place */
const without = (items, place) => items.filter((_, at) => at !== place);

/** @param {Editing} state @param {Seat} seat @param {string} code */
const isWild = (state, seat, code) =>
  seat.own.includes(code) || Boolean(seat.caishen[state.caishen]?.includes(code));

/** @param {Editing} state @param {Partial<Editing>} changes @returns {Editing} */
const step = (state, changes) => ({ ...state, notice: null, ...changes, before: state });

/** @param {Editing} state @param {string} key @returns {Editing} */
const refuse = (state, key) => ({ ...state, notice: { key, fault: true } });

/**
 * From a request, whose `hand` has the winning tile unless there are 16.
 * @param {Holding & {caishen: string, winning_tile: string, self_draw: boolean}} given
 * @returns {Editing}
 */
export function opened(given) {
  const held = size(given) === READY ? -1 : given.hand.indexOf(given.winning_tile);
  const zone = given.caishen ? "hand" : "caishen";
  return { ...EMPTY, ...given, hand: without(given.hand, held), zone };
}

/**
 * The reverse. With 15 and a winning tile the server would add that tile again, so it goes unnamed.
 * @param {Editing} state @param {boolean} won
 */
export function asRequest(state, won) {
  const { caishen, melds, flowers } = state;
  const tile = won ? state.winning_tile : "";
  const hand = tile && size(state) !== READY ? [...state.hand, tile] : state.hand;
  const winning_tile = size(state) === READY - 1 ? "" : tile;
  return { caishen, hand, melds, flowers, winning_tile, self_draw: won && state.self_draw };
}

/** @param {Editing} state @param {Seat} seat @param {string} code @returns {Partial<Editing>} */
function winningOn(state, seat, code) {
  const chosen = state.self_draw && !state.forced;
  const forced = !chosen && isWild(state, seat, code);
  return { winning_tile: code, guessed: false, self_draw: chosen || forced, forced };
}

/** All 17 stay, and this one of them won. @param {Editing} state @param {Seat} seat @param {string} code */
function markWinner(state, seat, code) {
  const all = [...state.hand, state.winning_tile].filter(Boolean);
  const hand = without(all, all.lastIndexOf(code));
  const notice = { key: "winnerMarked", tile: code };
  return step(state, { ...winningOn(state, seat, code), hand, zone: "hand", notice });
}

/** @param {Editing} state @param {Seat} seat @param {string} code @param {Zone} zone */
function addTile(state, seat, code, zone) {
  if (seat.flowers.includes(code) && !isWild(state, seat, code)) {
    return step(state, {
      flowers: [...state.flowers, code],
      notice: { key: "setAside", tile: code },
    });
  }
  const full = total(state, seat) >= READY + Number(seat.won);
  const held = [...state.hand, state.winning_tile].includes(code);
  const naming = zone === "winning_tile";
  if (seat.won && full && held && (naming || state.guessed || !state.winning_tile)) {
    return markWinner(state, seat, code);
  }
  if (naming && size(state) <= READY)
    return step(state, { ...winningOn(state, seat, code), zone: "hand" });
  if (full) return refuse(state, seat.won ? "winnerFull" : "loserFull");
  if (size(state) === READY) return step(state, { ...winningOn(state, seat, code), guessed: true });
  return step(state, { hand: [...state.hand, code] });
}

/** @param {Editing} state @param {Seat} seat @param {Meld} meld */
function addMeld(state, seat, meld) {
  if (total(state, seat) + 3 > READY + Number(seat.won)) return refuse(state, "noRoomForMeld");
  const zone = size(state) + 3 >= READY - 1 ? "hand" : state.zone;
  return step(state, { melds: [...state.melds, meld], zone });
}

/** The server says if it is valid. @param {string} type @param {string} code */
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

/** Threes, and fours where a kong is chosen. @param {string[]} codes @param {string} kind */
function inMelds(codes, kind) {
  /** @type {Meld[]} */
  const melds = [];
  for (let left = codes; left.length; ) {
    const kong = kind.endsWith("kong") && left.length >= 4 && new Set(left.slice(0, 4)).size === 1;
    const tiles = left.slice(0, kong ? 4 : 3);
    if (tiles.length < 3) return null;
    melds.push(kong ? { type: kind, tiles } : tiles);
    left = left.slice(tiles.length);
  }
  return melds;
}

/**
 * Typed tiles: the same as tapping them, but all or nothing, and one step to undo.
 * @param {Editing} state @param {Seat} seat @param {string[]} codes
 * @param {Zone} zone Where they were typed. @param {string} kind
 */
export function type(state, seat, codes, zone, kind) {
  let after = state;
  const melds =
    zone === "melds" && (codes.length === 1 ? [meldFrom(kind, codes[0])] : inMelds(codes, kind));
  if (melds === null) return refuse(state, "notMelds");
  // A tile's slot takes one. More than that can only be the hand.
  const several = codes.length > 1 && (zone === "caishen" || zone === "winning_tile");
  for (const item of melds || codes) {
    const full = typeof item === "string" && zone !== "flowers" && total(after, seat) > READY;
    const extra = full && codes.length > 1 && !seat.flowers.includes(item);
    if (extra) return refuse(state, "winnerFull");
    after =
      typeof item === "string"
        ? press(after, seat, item, several ? "hand" : zone)
        : addMeld(after, seat, item);
    if (after.notice?.fault) return { ...state, notice: after.notice };
  }
  return { ...after, before: state };
}

/** One of the waits. @param {Editing} state @param {Seat} seat @param {string} code @param {boolean} [drawn] */
export function chooseWait(state, seat, code, drawn) {
  const how =
    drawn === undefined || isWild(state, seat, code) ? {} : { self_draw: drawn, forced: false };
  return step(state, { ...winningOn(state, seat, code), ...how, zone: "hand" });
}

/** @param {Editing} state @param {Zone} zone @param {number} place @returns {Editing} */
export function remove(state, zone, place) {
  if (zone === "caishen") return step(state, { caishen: "", zone });
  if (zone !== "winning_tile")
    return step(state, { [zone]: without(/** @type {unknown[]} */ (state[zone]), place), zone });
  const self_draw = state.self_draw && !state.forced;
  return step(state, { winning_tile: "", guessed: false, self_draw, forced: false, zone: "hand" });
}

/** @param {Editing} state @param {boolean} self_draw @returns {Editing} */
export const setSelfDraw = (state, self_draw) => ({
  ...state,
  self_draw,
  forced: false,
  notice: null,
});

/** @param {Editing} state */
export const clear = (state) => step(state, EMPTY);

/** Takes back the last step, whatever it was. A hand that was opened has none: it loses a tile.
 * @param {Editing} state @returns {Editing}
 */
export function undo(state) {
  const { before } = state;
  if (!before) {
    const zone = state.winning_tile ? "winning_tile" : "hand";
    return { ...remove(state, zone, state.hand.length - 1), before: null };
  }
  // Ticking 自摸 is no step, so it stays unless the winning tile goes back.
  const { self_draw, forced } = before.winning_tile === state.winning_tile ? state : before;
  return { ...before, self_draw, forced, notice: null };
}

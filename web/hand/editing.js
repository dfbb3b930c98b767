// The steps by which tiles are entered. Each gives a new state, and none asks whether the tiles win.
import { meldTiles, SUITS } from "../tiles/codes.js";
import {
  COMPLETE,
  count,
  EMPTY,
  isSetAside,
  lessOne,
  READY,
  shown,
  size,
  without,
} from "./entered.js";

/** @import { Meld } from "../tiles/codes.js" */
/** @import { Editing, Seat, Slot, Zone } from "./entered.js" */

const DRAWN = { ...EMPTY.slot, drawn: true };
const REPLACEMENT = { ...DRAWN, special: "kong_replacement" };

/** A doubt was answered for the hand as it stood, so any step opens it again.
 * @param {Editing} state @param {Partial<Editing>} changes @returns {Editing}
 */
export function step(state, changes) {
  return { ...state, notice: null, offer: EMPTY.offer, stated: [], ...changes, before: state };
}

/** @param {Editing} state @param {string} key @param {number} [count] @returns {Editing} */
const refuse = (state, key, count) => ({ ...state, notice: { key, fault: true, count } });

/** The 17th tile goes into the slot. @param {Editing} state @param {Seat} seat @returns {Editing} */
export function slotted(state, seat) {
  const { hand, fresh, slot, mending } = state;
  const tile = hand
    .slice(hand.length - fresh)
    .filter((code) => !isSetAside(state, seat, code))
    .pop();
  if (!seat.won || slot.tile || mending || !tile || size(shown(state, seat)) !== COMPLETE)
    return state;
  return { ...state, hand: lessOne(hand, tile), slot: { ...slot, tile }, fresh: 0 };
}

/** Adds all of these, or none. @param {Editing} state @param {Seat} seat @param {(string | Meld)[]} items */
function add(state, seat, items) {
  const tiles = items.filter((item) => typeof item === "string");
  const melds = items.filter((item) => typeof item !== "string");
  const lastMeld = items.map((item) => typeof item).lastIndexOf("object");
  const aside = tiles.length === 1 && isSetAside(state, seat, tiles[0]);
  const after = step(state, {
    hand: [...state.hand, ...tiles],
    melds: [...state.melds, ...melds],
    fresh: items.length - lastMeld - 1 + (lastMeld < 0 ? state.fresh : 0),
    notice: aside ? { key: "setAside", tile: tiles[0] } : null,
  });
  const total = count(shown(after, seat));
  if (total > COMPLETE) return refuse(state, "tooMany", total);
  const zone = state.zone === "melds" && total >= READY - 1 ? "hand" : state.zone;
  return slotted({ ...after, zone }, seat);
}

/** The state without one held tile. @param {Editing} state @param {string} code @returns {Editing} */
function lessHeld(state, code) {
  if (state.kept.includes(code)) return { ...state, kept: lessOne(state.kept, code) };
  if (state.hand.includes(code)) return { ...state, hand: lessOne(state.hand, code), fresh: 0 };
  return { ...state, slot: EMPTY.slot };
}

/** A held tile and the slot's change places. @param {Editing} state @param {string} code */
export function swapIn(state, code) {
  const { hand, kept } = lessHeld(state, code);
  const held = [...hand, state.slot.tile].filter(Boolean);
  const slot = { ...state.slot, tile: code };
  return step(state, { hand: held, kept, slot, fresh: 0, mending: false, zone: "hand" });
}

/** Puts a tile in the slot, in place of any that is there. Of 17 that are held, it names one.
 * @param {Editing} state @param {Seat} seat @param {string} code @param {Partial<Slot>} [how]
 */
export function winWith(state, seat, code, how = {}) {
  const tiles = shown(state, seat);
  if (size(tiles) < COMPLETE)
    return step(state, { slot: { ...state.slot, ...how, tile: code }, zone: "hand" });
  return tiles.hand.includes(code)
    ? swapIn(state, code)
    : refuse(state, "tooMany", size(tiles) + 1);
}

/** A tile that is drawn has no discarder, and the reverse. @param {Slot} slot @param {Partial<Slot>} how */
export function slotWith(slot, how) {
  const said = { ...slot, ...how };
  if (how.drawn) said.discarder = "";
  if (how.discarder) said.drawn = false;
  if (slot.drawn && !said.drawn && said.special === REPLACEMENT.special) said.special = "";
  return said;
}

/** @param {Editing} state @param {Partial<Slot>} how */
export const say = (state, how) => step(state, { slot: slotWith(state.slot, how) });

/** Takes a meld's tiles from these, but for one that may be claimed. A kong may have been a pung.
 * @param {string[]} hand @param {Meld[]} melds @param {Meld} meld @param {string} [claimed]
 */
function laidDown(hand, melds, meld, claimed = "") {
  const tiles = lessOne(meldTiles(meld), claimed);
  const isItsPung = (/** @type {Meld} */ old) => `${meldTiles(old)}` === `${tiles.slice(1)}`;
  const pung = !Array.isArray(meld) && meld.type === "kong" ? melds.findIndex(isItsPung) : -1;
  if (pung >= 0)
    return { hand: lessOne(hand, tiles[0]), melds: melds.map((m, at) => (at === pung ? meld : m)) };
  const left = tiles.reduce(lessOne, hand);
  const isHeld = hand.length - left.length >= Math.max(2, meldTiles(meld).length - 1);
  return isHeld ? { hand: left, melds: [...melds, meld] } : null;
}

/** All that is held, with the slot's tile. @param {Editing} state */
const allHeld = ({ hand, slot }) => [...hand, slot.tile].filter(Boolean);

/** Play goes on, so the slot is for the next tile. @param {Slot} slot @returns {Partial<Editing>} */
const playingOn = (slot) => ({ slot, fresh: 0, mending: false, zone: "hand" });

/** A tapped meld takes its tiles from the hand where they could not be in both.
 * @param {Editing} state @param {Seat} seat @param {{type: string, tiles: string[]}} meld
 */
function tapMeld(state, seat, meld) {
  const all = [...allHeld(state), ...[...state.melds, meld].flatMap(meldTiles)];
  const isFifth = meld.tiles.some((code) => all.filter((one) => one === code).length > 4);
  const total = count(shown(state, seat));
  const moved = laidDown(allHeld(state), state.melds, meld);
  if (!moved || (!isFifth && total + 3 <= COMPLETE)) return add(state, seat, [meld]);

  const notice = { key: "meldMoved" };
  const isOfKong = meld.tiles.length === 4 && meld.tiles.includes(state.slot.tile);
  const apart = state.slot.tile && !isOfKong && laidDown(state.hand, state.melds, meld);
  if (apart && size(apart) === size(state)) return step(state, { ...apart, zone: "hand", notice });
  const left = count(shown({ ...state, ...moved, slot: EMPTY.slot }, seat));
  if (left > COMPLETE) return refuse(state, "tooMany", left);
  const drawsNext = meld.tiles.length === 4 && left === READY;
  const slot = state.slot.tile ? EMPTY.slot : state.slot;
  return step(state, {
    ...moved,
    ...playingOn(seat.won && drawsNext ? REPLACEMENT : slot),
    notice,
  });
}

/** The API says whether it is valid. @param {string} type @param {string} code */
function meldFrom(type, code) {
  if (type !== "chow") return { type, tiles: Array(type === "pung" ? 3 : 4).fill(code) };
  const suit = SUITS.find((codes) => codes.includes(code));
  return { type, tiles: suit ? suit.slice(suit.indexOf(code)).slice(0, 3) : [code] };
}

/** A key. @param {Editing} state @param {Seat} seat @param {string} code @returns {Editing} */
export function press(state, seat, code, zone = state.zone) {
  if (zone === "caishen") {
    const next = state.zone === zone ? "hand" : state.zone;
    return slotted(step(state, { caishen: code, zone: next }), seat);
  }
  if (zone === "flowers") return step(state, { flowers: [...state.flowers, code] });
  if (zone === "melds") return tapMeld(state, seat, meldFrom(state.kind, code));
  const isWinning = zone === "winning_tile" && seat.won && !isSetAside(state, seat, code);
  return isWinning ? winWith(state, seat, code) : add(state, seat, [code]);
}

/** What the API made of typed text. It is taken whole or not at all, and is one step to undo.
 * @param {Editing} state @param {Seat} seat @param {import("../api/types.js").Schemas["TypedAnswer"]} read
 * @param {Zone} zone Where it was typed.
 */
export function type(state, seat, { tiles, melds, meld_places, none }, zone) {
  if (none)
    return zone === "caishen" ? press(state, seat, "none", zone) : refuse(state, "noneOnlyTurned");
  if (!melds.length && zone === "flowers" && tiles.every((code) => seat.flowers.includes(code)))
    return step(state, { flowers: [...state.flowers, ...tiles] });
  if (!melds.length && tiles.length === 1 && zone !== "melds")
    return press(state, seat, tiles[0], zone);
  /** @type {(string | Meld)[]} */
  const items = [...tiles];
  for (const [at, meld] of melds.entries()) items.splice(meld_places[at] + at, 0, meld);
  return add(state, seat, items);
}

/** Do as advised: discard, kong, or answer the tile on offer.
 * @param {Editing} state @param {Seat} seat @param {Partial<import("../api/types.js").Claim>} choice
 * @returns {Editing}
 */
export function follow(state, seat, { type = "discard", tile = "", discard }) {
  const { offered, discarder } = state.offer;
  if (type === "pass") return { ...state, offer: EMPTY.offer, notice: null };
  if (type === "win") return winWith(state, seat, offered, { ...EMPTY.slot, discarder });
  if (type === "discard")
    return step(state, { hand: lessOne(allHeld(state), tile), ...playingOn(DRAWN) });
  const { hand, melds } =
    laidDown(allHeld(state), state.melds, meldFrom(type, `${tile}`), offered) ?? state;
  const slot = discard ? DRAWN : REPLACEMENT;
  return step(state, { hand: lessOne(hand, discard ?? ""), melds, ...playingOn(slot) });
}

/** Taking something out is always a correction, and leaves the slot alone.
 * @param {Editing} state @param {Seat} seat @param {Zone} zone @param {number} place Among those shown.
 */
export function remove(state, seat, zone, place) {
  if (zone === "caishen") return step(state, { caishen: "", zone });
  if (zone === "winning_tile") {
    const { drawn, discarder, special } = state.slot;
    const notice = drawn || discarder || special ? { key: "slotEmptied" } : null;
    return step(state, { ...playingOn(EMPTY.slot), notice });
  }
  const tiles = shown(state, seat);
  if (zone === "flowers") {
    if (place < state.flowers.length)
      return step(state, { flowers: without(state.flowers, place), zone });
    return step(state, { hand: lessOne(state.hand, tiles.flowers[place]), fresh: 0, zone: "hand" });
  }
  const mending = state.mending || (size(tiles) >= COMPLETE && !state.slot.tile);
  if (zone === "melds")
    return step(state, { melds: without(state.melds, place), fresh: 0, mending, zone });
  const { hand, kept, slot } = lessHeld(state, tiles.hand[place]);
  return step(state, { hand, kept, slot, fresh: 0, mending, zone });
}

/** @param {Editing} state */
export const clear = (state) => step(state, EMPTY);

/** Takes back the last step, whatever it was. A hand that was opened has none: it loses a tile.
 * @param {Editing} state @returns {Editing}
 */
export function undo(state) {
  if (state.before) return { ...state.before, notice: null };
  const less = state.slot.tile ? { slot: EMPTY.slot } : { hand: state.hand.slice(0, -1) };
  return { ...state, ...less, fresh: 0, stated: [], notice: null };
}

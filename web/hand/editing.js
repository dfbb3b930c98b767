// One seat's tiles while they are entered. The state is plain data, and each step gives a new one.
// It holds only what the user did. What follows from that is inferred afresh, by `shown`.
import { meldTiles, SUITS } from "../tiles/codes.js";

/** @import { Meld } from "../tiles/codes.js" */

/**
 * @typedef {"caishen" | "hand" | "melds" | "flowers" | "winning_tile"} Zone
 * @typedef {{hand: string[], melds: Meld[], flowers: string[]}} Holding
 * @typedef {Holding & {caishen: string, winning_tile: string, self_draw: boolean}} Tiles
 * @typedef {{key: string, fault?: boolean, tile?: string, count?: number}} Notice What the last step has to say.
 * @typedef {{tiles: Tiles, last: string}} Removal The 17 that a tile was taken from, and which came last.
 * @typedef {{offered: string, discarder: string}} Offer
 *
 * @typedef {object} Seat What a step needs to know of the seat.
 * @property {boolean} won
 * @property {boolean} [lastDraw] It did not win, but took a tile in 分张.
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
 * @property {string} kept The tile that had come last when another was taken out, to be put right.
 * @property {Removal[]} removals Those not yet known to be corrections or discards.
 * @property {string} earlier What was the winning tile, until a discard.
 * @property {Offer} offer The discard that advice is asked about.
 * @property {boolean | null} drawn What the user said about 自摸.
 * @property {any} about Whatever else belongs to this hand, and goes when it is cleared.
 * @property {boolean} cleared The last step changed `about`.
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
  kept: "",
  removals: [],
  earlier: "",
  offer: { offered: "", discarder: "" },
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
const room = (seat) => (seat.won || seat.lastDraw ? COMPLETE : READY);

/** @template T @param {T[]} items @param {number} place */
const without = (items, place) => items.filter((_, at) => at !== place);

/** @param {string[]} codes @param {string} code */
const lessOne = (codes, code) => without(codes, codes.lastIndexOf(code));

/** @param {string} turned @param {Seat} seat @param {string} code */
export const isWild = (turned, seat, code) =>
  seat.own.includes(code) || Boolean(seat.caishen[turned]?.includes(code));

/** @param {Editing} state */
const cameLast = (state) => (state.drew && size(state) === COMPLETE && state.hand.at(-1)) || "";

/**
 * The winning tile is the one that was named, or else the 17th. It is not in `hand`. A wild one is
 * self-drawn, unless the user says not.
 * @param {Editing} state @param {Seat} seat @returns {Tiles}
 */
export function shown(state, seat) {
  const { caishen, hand, melds, flowers, named, kept, drawn } = state;
  const winning_tile = seat.won ? named || kept || cameLast(state) : "";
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

/** The reverse. 自摸 counts as said only where it does not follow from the tiles.
 * @param {Omit<Tiles, "self_draw">} given @param {Seat} seat @param {boolean | null} drawn @returns {Editing}
 */
export function opened({ caishen, hand, melds, flowers, winning_tile: named }, seat, drawn) {
  const apart = named && (size({ hand, melds, flowers }) === READY || !hand.includes(named));
  /** @type {Editing} */
  const state = {
    ...EMPTY,
    caishen,
    hand: apart ? [...hand, named] : hand,
    melds,
    flowers,
    named,
    zone: caishen ? "hand" : "caishen",
  };
  return drawn === null ? state : setSelfDraw(state, seat, drawn);
}

/** Play goes on, or the user is about to say what won. */
const NO_WINNER = { named: "", drew: false, kept: "", removals: [], earlier: "" };

/** @param {Editing} state @param {Partial<Editing>} changes @returns {Editing} */
function step(state, changes) {
  // "Not self-drawn" was said of one tile as a wild card, and holds for no other.
  const lapsed =
    state.drawn === false && ["named", "caishen", "drew"].some((key) => key in changes);
  const drawn = lapsed ? null : state.drawn;
  const { notice, cleared, offer } = EMPTY;
  return { ...state, notice, cleared, offer, drawn, ...changes, before: state };
}

/** @param {Editing} state @param {string} key @param {number} [count] @returns {Editing} */
const refuse = (state, key, count) => ({ ...state, notice: { key, fault: true, count } });

/** @param {Editing} state @param {string} discarder */
const discardedBy = ({ about }, discarder) =>
  (about.discarder ?? "") === discarder ? {} : { about: { ...about, discarder }, cleared: true };

/** One of the waits, in place of any winning tile. A tile that is drawn has no discarder.
 * @param {Editing} state @param {Seat} seat @param {string} code @param {boolean} [drawn]
 */
export function chooseWait(state, seat, code, drawn) {
  const wild = isWild(state.caishen, seat, code);
  return step(state, {
    ...NO_WINNER,
    hand: [...shown(state, seat).hand, code],
    named: code,
    zone: "hand",
    ...(drawn !== undefined && !wild && { drawn: drawn || null }),
    ...(drawn && discardedBy(state, "")),
  });
}

/** @param {Editing} state @param {Seat} seat @param {string} code */
const isSetAside = (state, seat, code) =>
  seat.flowers.includes(code) && !isWild(state.caishen, seat, code);

/** @param {Editing} state @param {Seat} seat @param {string} code @param {Zone} zone */
function addTile(state, seat, code, zone) {
  // A flower that is drawn in 分张 is not replaced.
  if (isSetAside(state, seat, code) && !(seat.lastDraw && size(state) === READY)) {
    return step(state, {
      flowers: [...state.flowers, code],
      notice: { key: "setAside", tile: code },
    });
  }
  const full = size(state) >= room(seat);
  if (seat.won && full && state.hand.includes(code)) {
    const notice = { key: "winnerMarked", tile: code };
    return step(state, { ...NO_WINNER, named: code, zone: "hand", notice });
  }
  if (seat.won && zone === "winning_tile" && size(shown(state, seat)) <= READY) {
    return chooseWait(state, seat, code);
  }
  if (full) return refuse(state, room(seat) === COMPLETE ? "winnerFull" : "loserFull");
  return step(state, { hand: [...state.hand, code], drew: true });
}

/** A meld of tiles that are held, but for one that may be claimed. A kong may have been a pung.
 * @param {Holding} holding @param {Meld} meld @param {string} [claimed] @returns {Omit<Holding, "flowers"> | null}
 */
function laidDown({ hand, melds }, meld, claimed = "") {
  const tiles = lessOne(meldTiles(meld), claimed);
  const isItsPung = (/** @type {Meld} */ old) => `${meldTiles(old)}` === `${tiles.slice(1)}`;
  const pung = !Array.isArray(meld) && meld.type === "kong" ? melds.findIndex(isItsPung) : -1;
  if (pung >= 0)
    return {
      hand: lessOne(hand, tiles[0]),
      melds: melds.map((old, at) => (at === pung ? meld : old)),
    };
  const left = tiles.reduce(lessOne, hand);
  const taken = hand.length - left.length;
  return taken >= Math.max(2, meldTiles(meld).length - 1)
    ? { hand: left, melds: [...melds, meld] }
    : null;
}

/** Its tiles come out of the hand where they could not be in both.
 * @param {Editing} state @param {Seat} seat @param {Meld} meld
 */
function addMeld(state, seat, meld) {
  const all = [...state.hand, ...[...state.melds, meld].flatMap(meldTiles)];
  const isFifth = meldTiles(meld).some((code) => all.filter((one) => one === code).length > 4);
  const fits = size(state) + 3 <= room(seat);
  const moved = (isFifth || !fits) && laidDown(state, meld);
  if (moved && size({ ...state, ...moved }) <= room(seat)) {
    const winner = shown(state, seat).winning_tile;
    const stays = size({ ...state, ...moved }) === size(state) && moved.hand.includes(winner);
    const won = stays ? { drew: false, kept: winner } : NO_WINNER;
    return step(state, { ...moved, ...won, zone: "hand", notice: { key: "meldMoved" } });
  }
  if (!fits) return refuse(state, "noRoomForMeld");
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
 * @param {Editing} state @param {Seat} seat @param {import("../api/types.js").Schemas["TypedAnswer"]} read
 * @param {Zone} zone Where it was typed.
 */
export function type(state, seat, { tiles, melds, meld_places, none }, zone) {
  if (none)
    return zone === "caishen" ? press(state, seat, "none", zone) : refuse(state, "noneOnlyTurned");
  /** @type {(string | Meld)[]} */
  const items = [...tiles];
  for (const [at, meld] of melds.entries()) items.splice(meld_places[at] + at, 0, meld);
  // A tile's slot takes one, and the flowers only flowers. More than that can only be the hand.
  const several = items.length > 1;
  const areFlowers = zone === "flowers" && tiles.every((code) => seat.flowers.includes(code));
  const into = several && !areFlowers ? "hand" : zone;
  let after = state;
  for (const item of items) {
    after = typeof item === "string" ? press(after, seat, item, into) : addMeld(after, seat, item);
    if (several && (after.notice?.fault || after.notice?.key === "winnerMarked")) {
      const held = tiles.filter((code) => !isSetAside(state, seat, code));
      return refuse(state, "tooMany", size(state) + size({ hand: held, melds, flowers: [] }));
    }
    if (after.notice?.fault) return { ...state, notice: after.notice };
  }
  return after === state ? state : { ...after, before: state };
}

/** Play goes on, so nothing has won. @param {Editing} state @param {string} code */
export function discard(state, code) {
  return step(state, { ...NO_WINNER, hand: lessOne(state.hand, code), zone: "hand" });
}

/** Do as advised: discard, kong, or answer the tile on offer.
 * @param {Editing} state @param {Seat} seat @param {Partial<import("../api/types.js").Claim>} choice
 * @returns {Editing}
 */
export function follow(state, seat, { type = "discard", tile, discard: thrown }) {
  const { offered, discarder } = state.offer;
  if (type === "pass") return { ...state, offer: EMPTY.offer, notice: null };
  if (type === "discard") return discard(state, `${tile}`);
  if (type === "win")
    return { ...chooseWait(state, seat, offered, false), ...discardedBy(state, discarder) };
  const { hand, melds } = laidDown(state, meldFrom(type, `${tile}`), offered) ?? state;
  return step(state, { ...NO_WINNER, hand: lessOne(hand, thrown ?? ""), melds, zone: "hand" });
}

/** The winning tile stays while another is put right.
 * @param {Editing} state @param {Seat} seat @param {Zone} zone @param {number} place Among those shown. @returns {Editing}
 */
export function remove(state, seat, zone, place) {
  const tiles = shown(state, seat);
  const kept = state.named ? "" : tiles.winning_tile;
  if (zone === "caishen") return step(state, { caishen: "", zone });
  if (zone === "winning_tile") return discard(state, tiles.winning_tile);
  if (zone === "flowers") return step(state, { flowers: without(state.flowers, place), zone });
  if (zone === "melds")
    return step(state, { melds: without(state.melds, place), drew: false, kept, zone });
  const mayBeDiscard = size(state) === COMPLETE && tiles.winning_tile;
  const removals = [...state.removals, ...(mayBeDiscard ? [{ tiles, last: cameLast(state) }] : [])];
  const hand = lessOne(state.hand, tiles.hand[place]);
  return step(state, { hand, drew: false, kept, removals, zone });
}

/**
 * Only the API knows whether the first of `removals` was from a win. If not, it was a discard, and
 * the tile that was drawn next is the one that may win. This is no step of the user's.
 * @param {Editing} state @param {boolean} wasDiscard @returns {Editing}
 */
export function judged(state, wasDiscard) {
  const later = state.removals.slice(1);
  if (!wasDiscard) return { ...state, removals: later };
  const next = later[0]?.last ?? "";
  const [kept, earlier] = [state.hand.includes(next) ? next : "", state.named || state.kept];
  return { ...state, named: "", kept, removals: later, earlier, drawn: state.drawn || null };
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
  if (!before && !hand.length) return state;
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

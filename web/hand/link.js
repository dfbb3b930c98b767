// A hand as the text of a link, with the house rules that it was scored under. It is of version 2
// only if it has something that a reader of version 1 would drop or not know.
import { linkOf, rulesFrom, rulesText } from "../rules/link.js";
import { expect } from "../store/expect.js";
import { meldTiles, SEATS, SPECIALS, TILES } from "../tiles/codes.js";
import { seatFacts } from "../tiles/facts.js";
import { opened } from "./editing.js";

/** @import { Rules } from "../api/types.js" */
/** @import { Editing, Tiles } from "./editing.js" */

/**
 * @typedef {object} About What belongs to one hand, besides its tiles.
 * @property {string} [special]
 * @property {boolean} [lost]
 * @property {string} [discarder]
 * @property {string} [liable]
 * @property {string} [extra_tai]
 * @property {Rules} [rules] A link's own, where they are not this browser's.
 *
 * @typedef {{tiles: Editing, seat: string, duanma: boolean}} OneHand
 */

const SINCE_VERSION_2 =
  /discarder|liable|extra_tai|kong_replacement|last_tile|side_payments|[=.](hu|tai)-/;

/** @param {OneHand} one @param {Tiles} request Its tiles. @param {Rules} rules */
export function toLink({ tiles, seat, duanma }, request, rules) {
  const { caishen, winning_tile, hand, melds, flowers, self_draw } = request;
  const {
    special = "",
    lost,
    discarder = "",
    liable = "",
    extra_tai = "",
  } = /** @type {About} */ (tiles.about);
  const flags = Object.entries({ self_draw, lost, duanma }).filter(([, on]) => on);
  const text = linkOf({
    seat,
    caishen,
    winning_tile,
    hand: hand.join(""),
    melds: melds.map((m) => `${Array.isArray(m) ? "" : m.type}-${meldTiles(m).join("")}`).join("."),
    flowers: flowers.join(""),
    special,
    discarder,
    liable,
    extra_tai,
    flags: flags.map(([name]) => name).join("."),
    rules: rulesText(rules),
  });
  return `v=${SINCE_VERSION_2.test(text) ? 2 : 1}&${text}`;
}

/** @param {string} text */
function tilesOf(text = "") {
  const codes = [...(text.match(/\d?./g) ?? [])];
  expect(codes.every((code) => TILES.includes(code)));
  return codes;
}

/** @param {string} query @returns {{one: OneHand, rules: Rules}} Throws if it is damaged. */
export function fromLink(query) {
  const fields = new URLSearchParams(query);
  const text = (/** @type {string} */ name) => fields.get(name) ?? "";
  const list = (/** @type {string} */ name) => text(name).split(".").filter(Boolean);
  /** @param {string} name @param {string[]} values */
  function oneOf(name, values) {
    expect(!text(name) || values.includes(text(name)));
    return text(name);
  }
  expect(
    oneOf("v", ["1", "2"]) &&
      text("end") &&
      oneOf("seat", SEATS) &&
      /^\d{0,2}$/.test(text("extra_tai")),
  );
  const melds = list("melds").map((meld) => {
    const [type, tiles] = meld.split("-");
    return type ? { type, tiles: tilesOf(tiles) } : tilesOf(tiles);
  });
  const [self_draw, lost, duanma] = ["self_draw", "lost", "duanma"].map((f) =>
    list("flags").includes(f),
  );
  const held = { hand: tilesOf(text("hand")), melds, flowers: tilesOf(text("flowers")) };
  const [caishen, winning_tile] = [
    oneOf("caishen", ["none", ...TILES]),
    oneOf("winning_tile", TILES),
  ];
  /** @type {About} */
  const about = {
    special: oneOf("special", SPECIALS),
    lost,
    discarder: oneOf("discarder", SEATS),
    liable: oneOf("liable", SEATS),
    extra_tai: text("extra_tai"),
  };
  const [seat, rules] = [text("seat"), rulesFrom(text("rules"))];
  const given = { ...held, caishen, winning_tile };
  const tiles = { ...opened(given, seatFacts(seat, !lost, rules), self_draw), about };
  return { one: { tiles, seat, duanma }, rules };
}

// A hand as the text of a link, with the house rules that it was scored under.
import { linkOf, rulesFrom, rulesText } from "../rules/link.js";
import { expect } from "../store/expect.js";
import { meldTiles, SEATS, SPECIALS, TILES } from "../tiles/codes.js";
import { seatFacts } from "../tiles/facts.js";
import { asRequest, EVERY_DOUBT, opened, shown } from "./entered.js";

/** @import { Rules } from "../api/types.js" */
/** @import { Editing } from "./entered.js" */

/**
 * @typedef {object} About What belongs to one hand, besides its tiles.
 * @property {boolean} [lost]
 * @property {string} [liable]
 * @property {string} [extra_tai]
 * @property {Rules} [rules] A link's own, where they are not this browser's.
 *
 * @typedef {{tiles: Editing, seat: string, duanma: boolean}} OneHand
 */

const VERSION = "3";

/** @param {OneHand} one @param {Rules} rules */
export function toLink({ tiles, seat, duanma }, rules) {
  const { lost, liable = "", extra_tai = "" } = /** @type {About} */ (tiles.about);
  const request = asRequest(shown(tiles, seatFacts(seat, !lost, rules)));
  const { caishen, winning_tile, hand, melds, flowers, self_draw } = request;
  const { special, discarder } = tiles.slot;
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
    stated: tiles.stated.join("."),
    rules: rulesText(rules),
  });
  return `v=${VERSION}&${text}`;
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
    oneOf("v", ["1", "2", VERSION]) &&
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
  const about = { lost, liable: oneOf("liable", SEATS), extra_tai: text("extra_tai") };
  const [seat, rules] = [text("seat"), rulesFrom(text("rules"))];
  const isCurrent = text("v") === VERSION;
  // Before version 3, the page sent no special win for a seat that did not win.
  const special = isCurrent || !lost ? oneOf("special", SPECIALS) : "";
  const slot = {
    tile: winning_tile,
    drawn: self_draw,
    discarder: oneOf("discarder", SEATS),
    special,
  };
  const stated = isCurrent ? list("stated") : [EVERY_DOUBT];
  const tiles = {
    ...opened({ ...held, caishen }, seatFacts(seat, !lost, rules), slot),
    about,
    stated,
  };
  return { one: { tiles, seat, duanma }, rules };
}

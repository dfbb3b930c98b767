// A hand as the text of a link, with the house rules that it was scored under. Format version 1.

import { changedRules, isRule } from "../rules/house-rules.js";
import { expect } from "../store/expect.js";
import { meldTiles, SEATS, SPECIALS, TILES } from "../tiles/codes.js";
import { asRequest, opened } from "./editing.js";

/** @import { Rules } from "../api/types.js" */
/**
 * @typedef {object} OneHand
 * @property {import("./editing.js").Editing} tiles
 * @property {string} seat
 * @property {string} special
 * @property {boolean} lost
 * @property {boolean} duanma
 */

/** @param {OneHand} one @param {Rules} rules */
export function toLink({ tiles, seat, special, lost, duanma }, rules) {
  const { caishen, winning_tile, hand, melds, flowers, self_draw } = asRequest(tiles, !lost);
  const flags = Object.entries({ self_draw, lost, duanma }).filter(([, on]) => on);
  const fields = {
    v: "1",
    seat,
    caishen,
    winning_tile,
    hand: hand.join(""),
    melds: melds.map((m) => `${Array.isArray(m) ? "" : m.type}-${meldTiles(m).join("")}`).join("."),
    flowers: flowers.join(""),
    special,
    flags: flags.map(([name]) => name).join("."),
    rules: changedRules(rules)
      .map(({ name }) => `${name}-${rules[name]}`)
      .join("."),
  };
  // A link ends with this field, so one that a chat has cut short is noticed.
  return `${new URLSearchParams(Object.entries(fields).filter(([, value]) => value))}&end=1`;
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
  const [seat, special, caishen, winning_tile] = ["seat", "special", "caishen", "winning_tile"].map(
    text,
  );
  expect(
    text("v") === "1" && text("end") && SEATS.includes(seat) && ["", ...SPECIALS].includes(special),
  );
  expect(["", "none", ...TILES].includes(caishen) && ["", ...TILES].includes(winning_tile));

  const melds = list("melds").map((meld) => {
    const [type, tiles] = meld.split("-");
    return type ? { type, tiles: tilesOf(tiles) } : tilesOf(tiles);
  });
  const rules = list("rules").map((pair) => {
    const [name, word] = pair.split("-");
    const value = /^(\d+|true|false)$/.test(word) ? JSON.parse(word) : word;
    expect(isRule(name, value));
    return [name, value];
  });
  const [self_draw, lost, duanma] = ["self_draw", "lost", "duanma"].map((f) =>
    list("flags").includes(f),
  );
  const held = { hand: tilesOf(text("hand")), melds, flowers: tilesOf(text("flowers")) };
  const tiles = opened({ ...held, caishen, winning_tile, self_draw });
  return { one: { tiles, seat, special, lost, duanma }, rules: Object.fromEntries(rules) };
}

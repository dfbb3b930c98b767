// A hand as the text of a link, with the house rules that it was scored under.

import { allows, changedRules, houseRules } from "./house-rules.js";
import { meldTiles, SEATS, TILES } from "./tiles.js";

/** @import { DealTiles, Holding, Meld, Rules } from "./types.js" */
/**
 * @typedef {object} OneHand
 * @property {Holding} holding
 * @property {DealTiles} deal
 * @property {string} seat
 * @property {string} special
 * @property {{self_draw: boolean, lost: boolean, duanma: boolean}} flags
 */

export const SPECIALS = ["heavenly", "earthly", "robbed_kong"];

/** @returns {OneHand} */
export function emptyHand() {
  return {
    holding: { hand: [], melds: [], flowers: [] },
    deal: { caishen: "", winning_tile: "" },
    seat: "east",
    special: "",
    flags: { self_draw: false, lost: false, duanma: false },
  };
}

/** @param {OneHand} hand @param {Rules} rules */
export function toLink({ holding, deal, seat, special, flags }, rules) {
  const melds = holding.melds.map(
    (meld) => `${Array.isArray(meld) ? "" : meld.type}-${meldTiles(meld).join("")}`,
  );
  const changed = changedRules(rules).map(({ name }) => `${name}-${rules[name]}`);
  const on = Object.entries(flags).filter(([, value]) => value);
  const fields = {
    v: "1",
    seat,
    ...deal,
    hand: holding.hand.join(""),
    melds: melds.join("."),
    flowers: holding.flowers.join(""),
    special,
    flags: on.map(([name]) => name).join("."),
    rules: changed.join("."),
  };
  // A link ends with this field, so one that a chat has cut short is noticed.
  return `${new URLSearchParams(Object.entries(fields).filter(([, value]) => value))}&end=1`;
}

/** @param {unknown} condition @returns {asserts condition} */
function expect(condition) {
  if (!condition) throw new SyntaxError("not a link to a hand");
}

/** @param {string} text */
function tilesOf(text = "") {
  const codes = [...(text.match(/\d?./g) ?? [])];
  expect(codes.every((code) => TILES.includes(code)));
  return codes;
}

/** @param {string} query @returns {{hand: OneHand, rules: Rules}} Throws if it is damaged. */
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

  /** @type {Meld[]} */
  const melds = list("melds").map((meld) => {
    const [type, tiles] = meld.split("-");
    return type ? { type, tiles: tilesOf(tiles) } : tilesOf(tiles);
  });
  const rules = list("rules").map((pair) => {
    const [name, word] = pair.split("-");
    const value = /^(\d+|true|false)$/.test(word) ? JSON.parse(word) : word;
    expect(houseRules.some((rule) => rule.name === name && allows(rule, value)));
    return [name, value];
  });
  const [self_draw, lost, duanma] = ["self_draw", "lost", "duanma"].map((f) =>
    list("flags").includes(f),
  );
  const holding = { hand: tilesOf(text("hand")), melds, flowers: tilesOf(text("flowers")) };
  const hand = { holding, deal: { caishen, winning_tile }, seat, special };
  return {
    hand: { ...hand, flags: { self_draw, lost, duanma } },
    rules: Object.fromEntries(rules),
  };
}

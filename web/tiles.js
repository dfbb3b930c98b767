// Tiles on the screen: their order, their names and their elements.

import { h } from "./dom.js";
import { language, t } from "./language.js";
import { tileArt } from "./tile-art.js";

/** @import { Meld } from "./types.js" */

/** @param {string} ranks @param {string} suit */
const run = (ranks, suit) => [...ranks].map((rank) => rank + suit);

export const SUITS = [..."mps"].map((suit) => run("123456789", suit));
export const HONORS = [..."ESWNCFP"];
export const FLOWERS = run("12345678", "f");
export const TILES = [...SUITS.flat(), ...HONORS, ...FLOWERS];
export const SEATS = ["east", "south", "west", "north"];

/** @param {string} code */
export function tileName(code) {
  const place = TILES.indexOf(code);
  if (place >= 27) return t("tileNames").split(",")[place - 27];
  const rank = language === "zh" ? "一二三四五六七八九"[place % 9] : code[0];
  return rank + t("suitNames").split(",")[Math.floor(place / 9)];
}

/** @param {string[]} codes */
export function inOrder(codes) {
  return [...codes].sort((a, b) => TILES.indexOf(a) - TILES.indexOf(b));
}

/** @param {Meld} meld */
export function meldTiles(meld) {
  return Array.isArray(meld) ? meld : meld.tiles;
}

/** @param {string} code @param {string} label */
export function tile(code, label = tileName(code)) {
  return h("span", { class: "tile", role: "img", "aria-label": label }, tileArt(code));
}

/** Unlike other buttons, it takes taps as fast as they come.
 * @param {string} code @param {string} label @param {() => void} onclick
 */
export function tileButton(code, label, onclick) {
  const attributes = { type: "button", class: "tile", "aria-label": label, "data-tile": code };
  return h("button", { ...attributes, onclick }, tileArt(code));
}

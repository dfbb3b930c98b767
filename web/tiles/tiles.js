// Tiles on the screen: their names and their elements.

import { h } from "../ui/dom.js";
import { language, t } from "../words/language.js";
import { tileArt } from "./art.js";
import { TILES } from "./codes.js";

/** @param {string} code */
export function tileName(code) {
  const place = TILES.indexOf(code);
  if (place >= 27) return t("tileNames").split(",")[place - 27];
  const rank = language === "zh" ? "一二三四五六七八九"[place % 9] : code[0];
  return rank + t("suitNames").split(",")[Math.floor(place / 9)];
}

/** @param {string} code @param {string} label */
export function tile(code, label = tileName(code)) {
  return h("span", { class: "tile", role: "img", "aria-label": label }, tileArt(code));
}

/** @param {string} code @param {string} label @param {() => void} onclick */
export function tileButton(code, label, onclick) {
  const attributes = { type: "button", class: "tile", "aria-label": label, "data-tile": code };
  return h("button", { ...attributes, onclick }, tileArt(code));
}

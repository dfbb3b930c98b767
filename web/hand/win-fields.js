// The menus that a single hand and a match's deal share.
import { SPECIALS } from "../tiles/codes.js";
import { menu, named } from "../ui/controls.js";
import { t, word } from "../words/language.js";

/** @typedef {(value: string) => void} Choose */

const EXTRA_TAI = ["1", "2", "3", "4", "5", "6"];

/** @param {string} chosen @param {import("../api/types.js").Rules} rules @param {Choose} choose */
export function specialMenu(chosen, rules, choose) {
  const played = SPECIALS.filter((name) => name !== "human" || rules.human_win || name === chosen);
  const options = ["", ...played].map((name) => [name, word(name || "ordinary")]);
  return named("special", menu(t("special"), options, chosen, choose));
}

/**
 * @param {"discarder" | "liable"} name @param {string[][]} seats Each a value and its words.
 * @param {string} chosen @param {Choose} choose
 */
export function seatMenu(name, seats, chosen, choose) {
  const blank = ["", t(name === "liable" ? "nobody" : "notSaid")];
  return named(name, menu(t(name), [blank, ...seats], chosen, choose));
}

/** @param {string} chosen @param {Choose} choose */
export function extraTaiMenu(chosen, choose) {
  const options = [...new Set(["", ...EXTRA_TAI, chosen])].map((tai) => [
    tai,
    tai ? t("taiOnly", { tai }) : t("none"),
  ]);
  return named("extra_tai", menu(t("extraTai"), options, chosen, choose));
}

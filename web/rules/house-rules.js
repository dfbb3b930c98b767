// The house rules and the tiles, as the server describes them; and the rules that this browser chose.

import { call } from "../api/client.js";
import { preferences } from "../store/preferences.js";
import { FLOWERS } from "../tiles/codes.js";
import { h } from "../ui/dom.js";
import { language, t } from "../words/language.js";

/** @import { HouseRule, Rules, Schemas } from "../api/types.js" */

/** In both languages, so that switching needs no server. @type {Record<string, Schemas["RulesAnswer"]>} */
let described = {};
/** @type {Schemas["TileInfo"][]} */
let tiles = [];

export async function loadReference() {
  const [en, zh, listed] = await Promise.all([
    call("rules", undefined, "en"),
    call("rules", undefined, "zh"),
    call("tiles"),
  ]);
  [described, tiles] = [{ en, zh }, listed.tiles];
}

export const isLoaded = () => tiles.length > 0;
export const houseRules = () => described[language].house_rules;
export const presets = () => described[language].presets;

/** @param {HouseRule} rule @param {unknown} value */
export function allows({ values, range }, value) {
  if (!range) return Boolean(values?.some((option) => option.value === value));
  const { minimum, maximum, step } = range;
  return typeof value === "number" && value >= minimum && value <= maximum && value % step === 0;
}

/** @param {string} name @param {unknown} value */
export const isRule = (name, value) =>
  houseRules().some((r) => r.name === name && allows(r, value));

/** Every rule for a new hand or match: this browser's choices, over the server's. @returns {Rules} */
export function myRules() {
  const chosen = preferences().rules ?? {};
  return Object.fromEntries(
    houseRules().map((rule) => [
      rule.name,
      allows(rule, chosen[rule.name]) ? chosen[rule.name] : rule.value,
    ]),
  );
}

/**
 * Every rule, so that the server's own settings play no part. One added since gets its default.
 * @param {Rules} rules @returns {Rules}
 */
export function overDefaults(rules) {
  const defaults = Object.fromEntries(houseRules().map((rule) => [rule.name, rule.default]));
  const { preset, ...own } = rules;
  const named = presets().find(({ name }) => name === preset);
  return { ...defaults, ...named?.rules, ...(named ? own : rules) };
}

/** Those that differ from the defaults, or from a preset's. @param {Rules} rules @param {Rules} from */
export function changedRules(rules, from = {}) {
  const [ours, theirs] = [overDefaults(rules), overDefaults(from)];
  return houseRules().filter(({ name }) => ours[name] !== theirs[name]);
}

/** The nearest preset, and what differs from it. @param {Rules} rules */
export function rulesSummary(rules) {
  const distance = (/** @type {Schemas["Preset"]} */ p) => changedRules(rules, p.rules).length;
  const [nearest] = [...presets()].sort((a, b) => distance(a) - distance(b));
  const items = changedRules(rules, nearest.rules).map(({ name, label, values }) => {
    const value = overDefaults(rules)[name];
    const meaning = values?.find((option) => option.value === value)?.meaning;
    return h("li", {}, t("labelled", { label, value: meaning ?? `${value}` }));
  });
  return h("ul", { class: "muted rules-summary" }, h("li", {}, nearest.label), items);
}

/** What the editor must know to put a tapped tile in its place.
 * @param {string} seat @param {boolean} won @param {Rules} rules
 * @returns {import("../hand/editing.js").Seat}
 */
export function seatFacts(seat, won, rules) {
  return {
    won,
    flowers: rules.white_dragon === "flower" ? [...FLOWERS, "P"] : FLOWERS,
    own: tiles.filter((tile) => tile.own_flower_of === seat).map((tile) => tile.code),
    caishen: Object.fromEntries(tiles.map((tile) => [tile.code, tile.caishen])),
  };
}

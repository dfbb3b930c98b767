// The house rules as the API describes them, and those that this browser chose. The page holds
// rules as one flat list, in which a switch and its entry in the 台 table are one setting.
import { call } from "../api/client.js";
import { isObject } from "../store/format.js";
import { preferences } from "../store/preferences.js";
import { language } from "../words/language.js";

/** @import { Rules, RuleValues, Schemas, Setting } from "../api/types.js" */

/** In both languages, so that switching needs no server. @type {Record<string, Schemas["RulesAnswer"]>} */
let described = {};
/** @type {Record<string, Setting[]>} */
const listed = {};

export async function loadRules() {
  const [en, zh] = await Promise.all(["en", "zh"].map((lang) => call("rules", undefined, lang)));
  described = { en, zh };
  for (const [lang, { house_rules, hu, tai }] of Object.entries(described)) {
    listed[lang] = [...house_rules.filter(({ name }) => !switchedBy(name)), ...hu, ...tai];
  }
}

export const presets = () => described[language].presets;

/** The entry that a rule of this name switches on, if any. @param {string} name */
const switchedBy = (name) =>
  described[language].tai.find((entry) => entry.code === name && entry.switch !== null);

export const settings = () => listed[language];

/** Is it among the values that the API lists? @param {string} name @param {unknown} value */
export function isOffered(name, value) {
  const { values, range, lazhi } = settings().find((setting) => setting.name === name) ?? {};
  if (!range) return Boolean(values?.some((option) => option.value === value));
  if (typeof value !== "number") return Boolean(lazhi) && value === "lazhi";
  return value >= range.minimum && value <= range.maximum && value % range.step === 0;
}

/** Only those that are given, and whether or not they are known. @param {RuleValues} given @returns {Rules} */
export function flat({ preset, ...given }) {
  const named = presets().find(({ name }) => name === preset);
  const rules = named ? flat(named.rules) : preset === undefined ? {} : { preset: `${preset}` };
  const tables = [];
  for (const [name, value] of Object.entries(given)) {
    const entry = typeof value === "boolean" && switchedBy(name);
    if (entry) rules[entry.name] = /** @type {any} */ (value ? entry.switch : entry.default);
    else if (typeof value !== "object") rules[name] = value;
    else if (isObject(value))
      tables.push(...Object.entries(value).map(([code, v]) => [`${name}.${code}`, v]));
  }
  return { ...rules, ...Object.fromEntries(tables) };
}

/** Every setting: those given that are known, over the defaults or the server's own.
 * @param {RuleValues} given @param {"default" | "value"} over @returns {Rules}
 */
export function completed(given, over = "default") {
  const own = flat(given);
  const pick = (/** @type {Setting} */ { name, [over]: usual }) => [
    name,
    isOffered(name, own[name]) ? own[name] : usual,
  ];
  return Object.fromEntries(settings().map(pick));
}

/** For a new hand or match. */
export const myRules = () => completed(preferences().rules ?? {}, "value");

/** As a match saves them: every rule, and the entries that differ. @param {Rules} rules @returns {RuleValues} */
export function forSaving(rules) {
  /** @type {Record<string, any>} */
  const values = {};
  for (const { name, code, default: usual, switch: on = null } of settings()) {
    const value = rules[name];
    if (!code) values[name] = value;
    else if (on !== null && [on, usual].includes(value)) values[code] = value === on;
    else if (value !== usual) {
      const [table] = name.split(".");
      values[table] = { ...values[table], [code]: value };
    }
  }
  return values;
}

/** The preset keeps the server's own settings out of it. @param {Rules} rules */
export const forRequest = (rules) => ({ preset: "base", ...forSaving(rules) });

/** Those that differ from the defaults, or from other rules. @param {Rules} rules @param {RuleValues} from */
export function changedRules(rules, from = {}) {
  const theirs = completed(from);
  return settings().filter(({ name }) => rules[name] !== theirs[name]);
}

/** Does this table do otherwise than the default? @param {Rules} rules @param {string} name */
export const isChanged = (rules, name) => changedRules(rules).some((rule) => rule.name === name);

/** @param {Rules} rules */
export function nearestPreset(rules) {
  const distance = (/** @type {Schemas["Preset"]} */ p) => changedRules(rules, p.rules).length;
  return [...presets()].sort((a, b) => distance(a) - distance(b))[0];
}

// The house rules, as the server describes them and as this browser has chosen them.

import { call } from "./api.js";
import { h } from "./dom.js";
import { t } from "./language.js";
import { preferences } from "./preferences.js";

/** @import { HouseRule, Rules } from "./types.js" */

/** @type {HouseRule[]} */
export let houseRules = [];

export async function loadHouseRules() {
  houseRules = (await call("rules")).house_rules;
}

/** @param {HouseRule} rule @param {unknown} value */
export function allows({ values, range }, value) {
  if (!range) return Boolean(values?.some((option) => option.value === value));
  const { minimum, maximum, step } = range;
  return typeof value === "number" && value >= minimum && value <= maximum && value % step === 0;
}

/** Every rule for a new hand or match: this browser's choices, over the server's. */
export function myRules() {
  const chosen = preferences().rules ?? {};
  return Object.fromEntries(
    houseRules.map((rule) => [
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
  return { ...Object.fromEntries(houseRules.map((rule) => [rule.name, rule.default])), ...rules };
}

/** @param {Rules} rules */
export function changedRules(rules) {
  return houseRules.filter(({ name, default: usual }) => name in rules && rules[name] !== usual);
}

/** @param {Rules} rules */
export function rulesSummary(rules) {
  const items = changedRules(rules).map(({ name, label, values }) => {
    const meaning = values?.find((option) => option.value === rules[name])?.meaning;
    return h("li", {}, t("labelled", { label, value: meaning ?? `${rules[name]}` }));
  });
  return items.length
    ? h("ul", { class: "muted" }, items)
    : h("p", { class: "muted" }, t("usualRules"));
}

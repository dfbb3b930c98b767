// The house rules that this browser uses for single hands and for new matches.

import { choice, note, numberBox } from "./controls.js";
import { button, card, fill, h } from "./dom.js";
import { allows, houseRules, myRules } from "./house-rules.js";
import { t } from "./language.js";
import { prefer, preferences } from "./preferences.js";

/** @import { HouseRule, Rules } from "./types.js" */

/** @param {HouseRule} rule @param {Rules[string]} chosen */
function ruleCard(rule, chosen) {
  const status = h("div");
  /** @param {Rules[string]} value */
  function choose(value) {
    const stored = prefer({ rules: { ...preferences().rules, [rule.name]: value } });
    fill(status, !stored && note(t("notRemembered"), "warning"));
  }

  let control;
  if (rule.range) {
    const range = rule.range;
    const typed = (/** @type {string} */ text) => {
      if (/^\d+$/.test(text) && allows(rule, Number(text))) choose(Number(text));
      else
        fill(status, note(t("outOfRange", { ...range, kept: `${myRules()[rule.name]}` }), "fault"));
    };
    const usual = h("span", { class: "muted" }, t("defaultIs", { value: `${rule.default}` }));
    const box = numberBox(`${chosen}`, typed, { "aria-label": rule.label });
    control = h("div", { class: "row" }, box, usual);
  } else {
    /** @type {[Rules[string], string][]} */
    const options = (rule.values ?? []).map(({ value, meaning }) => [
      value,
      value === rule.default ? t("isDefault", { meaning }) : meaning,
    ]);
    control = choice(rule.label, options, chosen, choose, "options");
  }
  return card(rule.label, h("p", { class: "muted" }, rule.meaning), control, status);
}

export function rulesScreen() {
  const cards = h("div", { class: "rule-cards" });
  function draw() {
    const chosen = myRules();
    fill(
      cards,
      houseRules.map((rule) => ruleCard(rule, chosen[rule.name])),
    );
  }
  function reset() {
    prefer({ rules: {} });
    draw();
  }
  draw();
  return h(
    "div",
    { class: "stack" },
    card(
      t("houseRules"),
      h("p", {}, t("rulesApply")),
      h("div", {}, button(t("resetRules"), reset)),
    ),
    cards,
    h("p", { class: "muted" }, h("a", { href: "docs" }, t("apiDocs"))),
  );
}

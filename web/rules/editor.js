// Choose a preset in one tap, or open a group of rules and change one.

import { choice, note, numberBox } from "../ui/controls.js";
import { button, fill, focus, h, row, stack } from "../ui/dom.js";
import { t } from "../words/language.js";
import {
  allows,
  changedRules,
  houseRules,
  overDefaults,
  presets,
  rulesSummary,
} from "./house-rules.js";

/** @import { HouseRule, Rules } from "../api/types.js" */

/**
 * A number counts only once it is finished: on the way to 1005, 100 is a good cap.
 * @param {HouseRule} rule @param {Rules[string]} chosen @param {(value: number) => void} choose
 */
function numberControl(rule, chosen, choose) {
  const status = h("div");
  let kept = chosen;
  const valid = (/** @type {string} */ text) => /^\d+$/.test(text) && allows(rule, Number(text));
  const typed = (/** @type {string} */ text) =>
    fill(
      status,
      !valid(text) && note(t("outOfRange", { ...rule.range, kept: `${kept}` }), "fault"),
    );
  const box = numberBox(`${chosen}`, typed, { "aria-label": rule.label });
  function commit() {
    const text = box.value.trim();
    if (valid(text) && Number(text) !== kept) choose((kept = Number(text)));
  }
  for (const type of ["change", "blur"]) box.addEventListener(type, commit);
  return [
    row(box, h("span", { class: "muted" }, t("defaultIs", { value: `${rule.default}` }))),
    status,
  ];
}

/** @param {HouseRule} rule @param {Rules[string]} chosen @param {(value: Rules[string]) => void} choose */
function ruleView(rule, chosen, choose) {
  /** @type {[Rules[string], string][]} */
  const options = (rule.values ?? []).map(({ value, meaning }) => [
    value,
    value === rule.default ? t("isDefault", { meaning }) : meaning,
  ]);
  return h(
    "div",
    { class: "stack rule" },
    h("h3", {}, rule.label),
    h("p", { class: "muted" }, rule.meaning),
    rule.range
      ? numberControl(rule, chosen, choose)
      : choice(rule.label, options, chosen, choose, "options"),
  );
}

/**
 * @param {Rules} rules Every rule.
 * @param {(changes: Rules, wholesale: boolean) => void} changed
 */
export function rulesEditor(rules, changed) {
  const [choices, summary, groups] = [row(), h("div"), stack()];

  function drawPresets() {
    const buttons = presets().map((preset) => {
      const choose = () => {
        rules = overDefaults(preset.rules);
        changed(rules, true);
        drawPresets();
        drawGroups();
        focus(choices, "[aria-pressed=true]");
      };
      const current = changedRules(rules, preset.rules).length === 0;
      return button(preset.label, choose, { "aria-pressed": `${current}` });
    });
    fill(choices, buttons);
  }

  function drawGroups() {
    fill(summary, rulesSummary(rules));
    const headings = [...new Set(houseRules().map((rule) => rule.group))];
    const views = headings.map((heading) => {
      const own = houseRules().filter((rule) => rule.group === heading);
      const controls = own.map((rule) =>
        ruleView(rule, rules[rule.name], (value) => {
          rules = { ...rules, [rule.name]: value };
          changed({ [rule.name]: value }, false);
          drawPresets();
          fill(summary, rulesSummary(rules));
        }),
      );
      return h("details", { class: "rule-group" }, h("summary", {}, heading), controls);
    });
    fill(groups, views);
  }

  drawPresets();
  drawGroups();
  // The summary goes last: it grows, and must not move a control under a finger.
  return stack(choices, groups, summary);
}

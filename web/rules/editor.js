// Choose a preset in one tap, or open a group of rules or a table and change one.
import { choice, menu, note, numberBox } from "../ui/controls.js";
import { button, fill, focus, h, row, stack } from "../ui/dom.js";
import { number } from "../ui/numbers.js";
import { t } from "../words/language.js";
import { exampleButton } from "./example.js";
import {
  changedRules,
  completed,
  isOffered,
  nearestPreset,
  presets,
  settings,
} from "./house-rules.js";
import { meaningOf, rulesSummary } from "./summary.js";

/** @import { Rules, Setting } from "../api/types.js" */
/** @typedef {(value: Rules[string]) => void} Choose */

/**
 * A number counts only once it is finished: on the way to 1005, 100 is a good cap.
 * @param {Setting} setting @param {Rules[string]} chosen @param {Choose} choose
 */
function numberControl({ name, label, group, code, range }, chosen, choose) {
  const status = h("div", { class: "whole-row" });
  const valid = (/** @type {string} */ text) => isOffered(name, number(text)) && text !== "lazhi";
  const typed = (/** @type {string} */ text) =>
    fill(status, !valid(text) && note(t("outOfRange", { ...range, kept: `${chosen}` }), "fault"));
  const said = code ? t("labelled", { label: group, value: label }) : label;
  const box = numberBox(`${chosen}`, typed, { "aria-label": said });
  function commit() {
    const text = box.value.trim();
    if (valid(text) && number(text) !== chosen) choose((chosen = number(text)));
  }
  for (const type of ["change", "blur"]) box.addEventListener(type, commit);
  return [box, status];
}

/** @param {Setting} entry @param {Rules[string]} chosen @param {Choose} choose */
function taiControl(entry, chosen, choose) {
  const values = [...Array(Number(entry.range?.maximum) + 1).keys()].map(String);
  if (entry.lazhi) values.splice(1, 0, "lazhi");
  const options = values.map((value) => [value, meaningOf(entry, number(value))]);
  const label = t("labelled", { label: entry.group, value: entry.label });
  return [menu(label, options, `${chosen}`, (value) => choose(number(value))).lastChild];
}

/** @param {Setting} setting @param {() => Rules} current @param {Choose} choose */
function settingView(setting, current, choose) {
  const { name, label, code, values } = setting;
  const [chosen, example] = [current()[name], exampleButton(setting, current)];
  const heading = h("h3", {}, label, h("mark", { "data-setting": name }));
  if (code) {
    const control = (name.startsWith("tai.") ? taiControl : numberControl)(setting, chosen, choose);
    return h("div", { class: "row rule entry" }, heading, example, control);
  }
  /** @type {[Rules[string], string][]} */
  const options = (values ?? []).map(({ value, meaning }) => [
    /** @type {Rules[string]} */ (value),
    value === setting.default ? t("isDefault", { meaning }) : meaning,
  ]);
  const usual = h("span", { class: "muted" }, t("defaultIs", { value: `${setting.default}` }));
  const [box, status] = values ? [] : numberControl(setting, chosen, choose);
  return h(
    "div",
    { class: "stack rule" },
    row(heading, example),
    h("p", { class: "muted" }, setting.meaning),
    values ? choice(label, options, chosen, choose, "options") : row(box, usual, status),
  );
}

/** @param {Rules} rules @param {(changes: Rules, wholesale: boolean) => void} changed */
export function rulesEditor(rules, changed) {
  const [choices, summary] = [row(), h("div")];
  const headings = [...new Set(settings().map((setting) => setting.group))];
  const groups = headings.map(() => h("details", { class: "rule-group" }));

  /** All that follows from the rules, but for the controls, one of which is in use. */
  function drawMarks() {
    const buttons = presets().map((preset) => {
      const choose = () => {
        show(completed(preset.rules));
        changed(rules, true);
        focus(choices, "[aria-pressed=true]");
      };
      const current = changedRules(rules, preset.rules).length === 0;
      return button(preset.label, choose, { "aria-pressed": `${current}` });
    });
    fill(choices, buttons);
    fill(summary, rulesSummary(rules));
    const preset = nearestPreset(rules).rules;
    const differing = changedRules(rules, preset);
    for (const [at, group] of groups.entries()) {
      const own = differing.filter((setting) => setting.group === headings[at]);
      for (const mark of group.querySelectorAll("mark")) {
        const setting = own.find(({ name }) => name === mark.dataset.setting);
        const was = setting && meaningOf(setting, completed(preset)[setting.name]);
        if (!mark.dataset.setting)
          fill(mark, own.length > 0 && t("changedCount", { count: own.length }));
        else fill(mark, was && (setting.range ? t("was", { was }) : t("changed")));
      }
    }
  }

  /** @param {Rules} shown */
  function show(shown) {
    rules = shown;
    for (const [at, group] of groups.entries()) {
      const own = settings().filter((setting) => setting.group === headings[at]);
      const views = own.map((setting) =>
        settingView(
          setting,
          () => rules,
          (value) => {
            rules = { ...rules, [setting.name]: value };
            changed({ [setting.name]: value }, false);
            drawMarks();
          },
        ),
      );
      fill(group, h("summary", {}, h("span", {}, headings[at]), h("mark")), views);
    }
    drawMarks();
  }

  show(rules);
  // The summary goes last: it grows, and must not move a control under a finger.
  return { element: stack(choices, stack(groups), summary), show };
}

// Rules in a few lines: the nearest preset, and what differs from it.
import { h } from "../ui/dom.js";
import { t } from "../words/language.js";
import { changedRules, nearestPreset } from "./house-rules.js";

/** @import { Rules, Setting } from "../api/types.js" */

/** @param {Setting} setting @param {unknown} value */
export function meaningOf({ name, values }, value) {
  if (value === "lazhi") return t("lazhi");
  if (name.startsWith("hu.")) return t("huOnly", { hu: `${value}` });
  if (name.startsWith("tai.")) return value ? t("taiOnly", { tai: `${value}` }) : t("notPlayed");
  return values?.find((option) => option.value === value)?.meaning ?? `${value}`;
}

/** @param {Rules} rules */
export function rulesSummary(rules) {
  const nearest = nearestPreset(rules);
  const items = changedRules(rules, nearest.rules).map((setting) =>
    h(
      "li",
      {},
      t("labelled", { label: setting.label, value: meaningOf(setting, rules[setting.name]) }),
    ),
  );
  return h("ul", { class: "muted rules-summary" }, h("li", {}, nearest.label), items);
}

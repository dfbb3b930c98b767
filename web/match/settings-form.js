// Correct what a match began with: its names, first seating, starting chips, title and rules.

import { rulesEditor } from "../rules/editor.js";
import { changedRules, completed, flat, forSaving, isOffered } from "../rules/house-rules.js";
import { rulesSummary } from "../rules/summary.js";
import { field, note, notes, numberBox, textBox } from "../ui/controls.js";
import { card, h } from "../ui/dom.js";
import { number } from "../ui/numbers.js";
import { t } from "../words/language.js";
import { chairFields } from "./chairs.js";
import { changeForm, differenceView } from "./change-form.js";
import { companyAt, renamed } from "./changes.js";
import { chairsOf, playersOf, withItem } from "./drafts.js";

/** @import { Rules } from "../api/types.js" */
/** @import { SavedMatch } from "../store/format.js" */
/**
 * @typedef {object} Settings
 * @property {string} id
 * @property {"settings"} type
 * @property {string} from What the match began with when this was opened.
 * @property {string[]} names For everyone who sat, in order.
 * @property {import("./drafts.js").Chairs} chairs By the old names.
 * @property {string} chips
 * @property {string} title
 * @property {Rules} rules
 */

/** @param {SavedMatch} match */
export const beginning = (match) =>
  JSON.stringify([{ ...match, deals: 0, changed: 0 }, companyAt(match).haveSat]);

/** @param {SavedMatch} match */
const badRules = (match) =>
  Object.entries(flat(match.rules)).filter(([name, value]) => !isOffered(name, value));

/** A rule that is not known starts from its default. @param {string} id @param {SavedMatch} match @returns {Settings} */
export function newSettings(id, match) {
  return {
    id,
    type: "settings",
    from: beginning(match),
    names: companyAt(match).haveSat,
    chairs: chairsOf(match.players),
    chips: `${match.starting_chips}`,
    title: match.title ?? "",
    rules: completed(match.rules),
  };
}

/** @param {Settings} settings @param {SavedMatch} match */
const newNames = ({ names }, match) =>
  new Map(companyAt(match).haveSat.map((name, at) => [name, names[at]]));

/** @param {Settings} settings @param {SavedMatch} match @returns {import("./review.js").Proposal | null} */
function proposal(settings, match) {
  const { names, chairs, chips, title, rules } = settings;
  const starting_chips = number(chips);
  if (typeof starting_chips !== "number" || !names.every(Boolean)) return null;
  const renames = newNames(settings, match);
  const untouched = !changedRules(rules, match.rules).length && !badRules(match).length;
  const changed = {
    ...match,
    players: playersOf(chairs),
    starting_chips,
    rules: untouched ? match.rules : forSaving(rules),
    title: title || undefined,
  };
  return { match: renamed(changed, renames), base: match, later: 0, names: renames };
}

/** @param {Settings} settings @param {SavedMatch} match @param {import("./entry-form.js").Actions} actions */
export function settingsForm(settings, match, { above, keep, record, cancel }) {
  const { haveSat } = companyAt(match);
  settings = { ...settings, rules: completed(settings.rules) };
  /** @param {Partial<Settings>} changes */
  function change(changes) {
    settings = { ...settings, ...changes };
    keep(settings);
    form.changed();
  }

  const names = haveSat.map((old, at) => {
    const rename = (/** @type {string} */ name) =>
      change({ names: withItem(settings.names, at, name.trim()) });
    return field(
      old,
      textBox(settings.names[at], rename, {
        maxlength: 40,
        "aria-label": t("nameOf", { name: old }),
      }),
    );
  });
  const bad = badRules(match).map(([name, value]) =>
    note(t("badRule", { name, value: `${value}` }), "warning"),
  );
  const rules = rulesEditor(settings.rules, (changes) =>
    change({ rules: { ...settings.rules, ...changes } }),
  );
  const fields = card(
    t("editMatch"),
    bad,
    field(
      t("matchTitle"),
      textBox(settings.title, (title) => change({ title: title.trim() }), { maxlength: 100 }),
    ),
    field(
      t("startingChips"),
      numberBox(settings.chips, (chips) => change({ chips })),
    ),
    h("h3", {}, t("names")),
    names,
    haveSat.length > 2 && h("p", { class: "muted" }, t("sameName")),
    h("h3", {}, t("firstSeating")),
    chairFields(settings.chairs, haveSat, (chairs) => change({ chairs }), { onlyKnown: true }),
    h("details", {}, h("summary", {}, t("houseRules")), rules.element),
  );

  const form = changeForm({
    above,
    fields,
    label: t("save"),
    hint: t("settingsHint"),
    propose: () => proposal(settings, match),
    showAnswer(after, before) {
      const renames = haveSat.flatMap((old, at) =>
        old === settings.names[at] ? [] : h("p", {}, `${old} → ${settings.names[at]}`),
      );
      const summary = before && [
        h("small", {}, t("difference")),
        differenceView(before, after, newNames(settings, match)),
      ];
      return {
        details: card(t("whatChanges"), renames, rulesSummary(settings.rules)),
        summary: [...renames, ...(summary ?? [])],
      };
    },
    showFaults(faults) {
      const own = faults.filter(({ pointer }) => !pointer.startsWith("/deals/"));
      return { details: notes(faults, "fault"), own };
    },
    record,
    cancel,
  });
  form.changed();
  return form.element;
}

// The form that starts a match. What has been typed is kept until it starts.

import { failure } from "../api/client.js";
import { forSaving, myRules } from "../rules/house-rules.js";
import { rulesSummary } from "../rules/summary.js";
import { localTime, newId, VERSION } from "../store/format.js";
import { forgetDrafts, keepDraft, keptDraft } from "../store/kept-drafts.js";
import { store } from "../store/saves.js";
import { PREFERENCES, watch } from "../store/watch.js";
import { field, nextBoxOnEnter, note, numberBox, textBox } from "../ui/controls.js";
import { card, fill, h } from "../ui/dom.js";
import { number } from "../ui/numbers.js";
import { t } from "../words/language.js";
import { answerFor } from "./calls.js";
import { chairFields } from "./chairs.js";
import { companyAt } from "./changes.js";
import { chairsOf, playersOf } from "./drafts.js";

/** @import { SavedMatch } from "../store/format.js" */
/** @typedef {{id: string, chairs: import("./drafts.js").Chairs, chips: string, title: string}} Start */

const FORM = "new";

/** @param {string} id */
export const linkTo = (id) => `#match?${encodeURIComponent(id)}`;

/** @param {Start} start @param {number} starting_chips @returns {SavedMatch} */
function matchOf({ chairs, title }, starting_chips) {
  const now = new Date();
  return {
    format: "longgang-match",
    version: VERSION,
    id: newId(),
    started: now.toISOString(),
    date: localTime(now).slice(0, 10),
    title: title || undefined,
    players: playersOf(chairs),
    starting_chips,
    rules: forSaving(myRules()),
    deals: [],
  };
}

/** @param {SavedMatch[]} earlier The newest first. @param {AbortSignal} signal */
export function newMatchCard(earlier, signal) {
  // The last match's players may well play again.
  /** @type {Start} */
  let typed = keptDraft(FORM) ?? {
    id: newId(),
    chairs: { ...chairsOf(earlier[0]?.players ?? []), countEmpty: false },
    chips: "100",
    title: "",
  };
  const [status, rules] = [h("div"), h("div", {}, rulesSummary(myRules()))];
  const go = h("button", { class: "primary" }, t("start"));

  /** @param {Partial<Start>} changes */
  function change(changes) {
    typed = { ...typed, ...changes };
    keepDraft(FORM, typed);
    fill(status);
  }

  /** What to say, if it did not start. */
  async function begin() {
    const [sent, chips] = [typed, number(typed.chips)];
    if (typeof chips !== "number") return note(t("chipsNeeded"), "fault");
    const match = matchOf(sent, chips);
    try {
      await answerFor(match);
      if (typed !== sent || signal.aborted) return note(t("changedSince"), "warning");
      await store(match);
    } catch (error) {
      return failure(error, start, { byHand: true });
    }
    forgetDrafts(FORM);
    location.hash = linkTo(match.id);
    return null;
  }

  /** @param {Event} [event] */
  async function start(event) {
    event?.preventDefault();
    if (go.getAttribute("aria-disabled") === "true") return;
    go.setAttribute("aria-disabled", "true");
    fill(go, t("starting"));
    fill(status, await begin());
    go.setAttribute("aria-disabled", "false");
    fill(go, t("start"));
    status.scrollIntoView({ block: "nearest" });
  }

  watch((subject) => subject === PREFERENCES && fill(rules, rulesSummary(myRules())), signal);
  const known = [...new Set(earlier.flatMap((match) => companyAt(match).haveSat))];
  return card(
    t("newMatch"),
    // Only iOS has this, and it is false in Safari.
    "standalone" in navigator &&
      !(navigator.standalone && earlier.length) &&
      note(t(navigator.standalone ? "onHomeScreen" : "inSafari"), "warning"),
    h(
      "form",
      { class: "stack", onsubmit: start, onkeydown: nextBoxOnEnter },
      chairFields(typed.chairs, known, (chairs) => change({ chairs })),
      field(
        t("startingChips"),
        numberBox(typed.chips, (chips) => change({ chips })),
      ),
      field(
        t("matchTitle"),
        textBox(typed.title, (title) => change({ title: title.trim() }), { maxlength: 100 }),
      ),
      h(
        "div",
        { class: "row spread" },
        rules,
        h("a", { href: "#rules", class: "button link" }, t("changeRules")),
      ),
      status,
      go,
    ),
  );
}

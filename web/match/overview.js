// A match between entries: what can be recorded, the ledger and the standings. And one that is refused.

import { completed } from "../rules/house-rules.js";
import { rulesSummary } from "../rules/summary.js";
import { newId } from "../store/format.js";
import { chart } from "../ui/chart.js";
import { messageOf, note, notes } from "../ui/controls.js";
import { button, card, focus, h, row, stack } from "../ui/dom.js";
import { t } from "../words/language.js";
import { exportSave } from "./calls.js";
import { companyAt } from "./changes.js";
import { chairsOf, newDraft } from "./drafts.js";
import { newSettings } from "./settings-form.js";
import { ledger, standingsView } from "./views.js";

/** @import { Finding, MatchAnswer } from "../api/types.js" */
/** @import { Save, SavedMatch } from "../store/format.js" */
/** @import { Draft } from "./drafts.js" */
/**
 * @typedef {object} Actions
 * @property {(draft: Draft | import("./settings-form.js").Settings) => void} open
 * @property {(place: number, clearing?: boolean) => void} correct
 * @property {(place: number) => void} insert
 * @property {(what: "next_dealer" | "next_duanma") => void} clearNext
 * @property {() => void} undoLast
 * @property {(format: import("../api/sharing.js").Format) => void} share
 */

/** @param {Save | null} save */
export function waysOut(save) {
  return row(
    save && button(t("export"), () => exportSave(save)),
    h("a", { href: "#matches", class: "button" }, t("allMatches")),
  );
}

/** What can be entered next. A 换座 waits for an answer, but a deal can be begun without one.
 * @param {SavedMatch} match @param {MatchAnswer | null} answer @param {(draft: Draft) => void} open
 * @param {Element} [undo]
 */
export function entryKinds(match, answer, open, undo) {
  const { seated, haveSat } = companyAt(match);
  /** @param {Draft["type"]} type */
  const begin = (type, who = -1) => {
    const draft = newDraft(newId(), type, type === "deal" ? seated : haveSat, who);
    open({ ...draft, chairs: chairsOf(answer?.next_seating ?? []) });
  };
  const winners = haveSat
    .filter((name) => seated.includes(name))
    .map((name) =>
      button(h("bdi", {}, name), () => begin("deal", seated.indexOf(name)), { class: "primary" }),
    );
  return [
    h("div", { class: "winners" }, winners),
    row(
      button(t("draw"), () => begin("deal")),
      button(t("transfer"), () => begin("transfer")),
      button(t("rebuy"), () => begin("rebuy")),
      button(t("seating"), () => begin("seating"), { disabled: !answer }),
      undo,
    ),
  ];
}

/** @param {SavedMatch} match @param {MatchAnswer | null} answer @param {Actions} actions */
export function whoWon(match, answer, { open, undoLast }) {
  const undo = button(t("undo"), undoLast, { disabled: !answer?.deals.length });
  return card(t("whoWon"), entryKinds(match, answer, open, undo));
}

/** @param {Save} save @param {SavedMatch} match @param {MatchAnswer} answer @param {Actions} actions */
export function overview(save, match, answer, actions) {
  const { open, share, clearNext } = actions;
  const [any, entering] = [answer.deals.length > 0, whoWon(match, answer, actions)];
  const standings = card(
    t("standings"),
    standingsView(answer),
    row(
      button(t("csv"), () => share("csv")),
      button(t("xlsx"), () => share("xlsx")),
    ),
  );
  function toStandings() {
    focus(standings, "h2");
    standings.scrollIntoView();
  }
  const first = Object.fromEntries(
    companyAt(match, 0).seated.map((name) => [name, answer.starting_chips[name]]),
  );
  const points = [first, ...answer.deals.map((line) => line.chips)];
  const edit = button(t("editMatch"), () => open(newSettings(newId(), match)));
  const ofNames = answer.warnings.filter(({ code }) =>
    ["similar_names", "invisible_name"].includes(code),
  );
  return [
    match.copy_of && note(t("isCopy"), "hint"),
    match.next_dealer &&
      note(
        t("nextDealerKept", { name: match.next_dealer }),
        "hint",
        button(t("inTurn"), () => clearNext("next_dealer")),
      ),
    match.next_duanma !== undefined &&
      note(
        t("nextDuanmaKept", { fact: t(match.next_duanma ? "duanma" : "noDuanma") }),
        "hint",
        button(t("automatic"), () => clearNext("next_duanma")),
      ),
    ...notes(ofNames, "warning"),
    any &&
      h(
        "div",
        { class: "row shortcuts" },
        button(t("standings"), toStandings),
        button(t("copyAsText"), () => share("chat")),
      ),
    h(
      "div",
      { class: "columns" },
      stack(entering, any && ledger(answer, match.deals, actions)),
      stack(
        any && [standings, card(t("chart"), chart(t("chart"), answer.players, points))],
        card(
          match.title || t("thisMatch"),
          rulesSummary(completed(match.rules)),
          edit,
          waysOut(save),
        ),
      ),
    ),
  ];
}

/** @param {Save} save @param {SavedMatch} match @param {Finding[]} faults @param {Actions} actions */
export function refusedView(save, match, faults, { open, correct, clearNext }) {
  const lines = faults.map((fault) => {
    const [{ pointer }, message] = [fault, messageOf(fault)];
    if (pointer === "/next_dealer")
      return note(
        message,
        "fault",
        button(t("inTurn"), () => clearNext("next_dealer")),
      );
    if (!pointer.startsWith("/deals/")) {
      return note(
        message,
        "fault",
        button(t("correct"), () => open(newSettings(newId(), match))),
      );
    }
    const place = Number(pointer.split("/")[2]);
    return note(
      t("inEntry", { number: place + 1, message }),
      "fault",
      button(t("correct"), () => correct(place)),
    );
  });
  return card(t("matchRefused"), lines, waysOut(save));
}

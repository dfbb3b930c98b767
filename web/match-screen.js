// One match. Storage is the truth: every change is written first, and the screen is drawn from it.

import { failure, Refused, send, turns } from "./api.js";
import { chipsChart } from "./chart.js";
import { note } from "./controls.js";
import { ask, download, offerText } from "./dialogs.js";
import { button, card, fill, h } from "./dom.js";
import { fromEntry, keepDraft, keptDraft, newDraft } from "./drafts.js";
import { entryForm } from "./entry-form.js";
import { rulesSummary } from "./house-rules.js";
import { t } from "./language.js";
import { answerFor, exportSave, fileName, matchRequest } from "./match-calls.js";
import { describe, ledger, scoreboard, standingsView } from "./match-views.js";
import { prefer } from "./preferences.js";
import { loadSave, store } from "./saved-matches.js";

/** @import { Child } from "./dom.js" */
/** @import { Draft } from "./drafts.js" */
/** @import { Save, SavedMatch } from "./saved-matches.js" */
/** @import { Entry, Finding, MatchAnswer } from "./types.js" */

/** @param {string} id @param {AbortSignal} signal */
export function matchScreen(id, signal) {
  const [board, notice, body] = [h("div", { class: "scoreboard" }), h("div"), h("div")];
  const nextTurn = turns();
  let draft = keptDraft(id);
  const allMatches = () => h("a", { href: "#matches", class: "button" }, t("allMatches"));
  const exporter = (/** @type {Save} */ save) => button(t("export"), () => exportSave(save));

  /** @param {Child} message */
  function tell(message) {
    fill(notice, message);
    window.scrollTo(0, 0);
  }

  /** @param {Draft | null} next */
  function setDraft(next) {
    draft = next;
    keepDraft(id, next);
  }

  /** @param {Draft | null} next */
  async function open(next) {
    setDraft(next);
    tell(null);
    await draw();
    const first = body.querySelector(".winner input") ?? body.querySelector("h2");
    if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  }

  /** @param {Save} save @param {SavedMatch} next @param {string} done */
  async function commit(save, next, done) {
    const outcome = store(next, save.text);
    if (outcome === "full") return tell(note(t("storageFull"), "fault", allMatches()));
    if (outcome === "changed") {
      tell(note(t("changedElsewhere"), "fault"));
      return draw();
    }
    await open(null);
    tell(h("p", { class: "note done", role: "status" }, done));
  }

  /** @param {SavedMatch} match @param {Entry} entry */
  function correct(match, entry) {
    try {
      open(fromEntry(entry, match.players));
    } catch {
      // Damaged, or written by another tool in a way that the form cannot show.
      open({ ...newDraft("deal", -1), id: entry.id, original: entry, deleting: true });
      tell(note(t("cannotEdit"), "warning"));
    }
  }

  /** @param {Save} save @param {SavedMatch} match @param {MatchAnswer} answer */
  function overview(save, match, answer) {
    const last = answer.deals.at(-1);
    async function undo() {
      const what =
        last && h("p", {}, t("inEntry", { number: last.number, message: describe(last) }));
      if (await ask(t("undoLast"), what, t("undo"))) {
        commit(save, { ...match, deals: match.deals.slice(0, -1) }, t("undone"));
      }
    }
    /** @param {"text" | "csv"} format */
    async function share(format) {
      try {
        const content = await send("match", matchRequest(match), format);
        fill(notice);
        if (format === "csv") download(fileName(save, "csv"), content);
        else offerText(t("copyAsText"), await content.text());
      } catch (error) {
        tell(failure(error, () => share(format)));
      }
    }

    const winners = match.players.map((name, place) =>
      button(h("bdi", {}, name), () => open(newDraft("deal", place)), { class: "primary" }),
    );
    const entering = card(
      t("whoWon"),
      h("div", { class: "winners" }, winners),
      h(
        "div",
        { class: "row" },
        button(t("draw"), () => open(newDraft("deal", -1))),
        button(t("transfer"), () => open(newDraft("transfer", -1))),
        button(t("rebuy"), () => open(newDraft("rebuy", -1))),
        button(t("undo"), undo, { disabled: !last }),
      ),
    );
    const sharing = [
      button(t("copyAsText"), () => share("text")),
      button(t("csv"), () => share("csv")),
    ];
    const edit = (/** @type {string} */ entryId) =>
      correct(match, match.deals[answer.deals.findIndex((line) => line.id === entryId)]);
    return h(
      "div",
      { class: "columns" },
      h("div", { class: "stack" }, entering, last && ledger(answer, edit)),
      h(
        "div",
        { class: "stack" },
        last && card(t("standings"), standingsView(answer), h("div", { class: "row" }, sharing)),
        last && card(t("chart"), chipsChart(answer)),
        card(
          t("thisMatch"),
          rulesSummary(match.rules),
          h("div", { class: "row" }, exporter(save), allMatches()),
        ),
      ),
    );
  }

  /** @param {Save} save @param {SavedMatch} match @param {Finding[]} faults */
  function refusedView(save, match, faults) {
    const lines = faults.map(({ pointer, message }) => {
      const at = pointer.startsWith("/deals/") ? Number(pointer.split("/")[2]) : -1;
      if (at < 0) return note(message, "fault");
      const mend = button(t("correct"), () => correct(match, match.deals[at]));
      return note(t("inEntry", { number: at + 1, message }), "fault", mend);
    });
    return card(t("matchRefused"), lines, h("div", { class: "row" }, exporter(save), allMatches()));
  }

  async function draw() {
    const isLatest = nextTurn();
    const save = loadSave(id);
    const match = save?.match;
    if (!save || !match) {
      const why = t(!save ? "noSuchMatch" : save.newer ? "newerSave" : "damagedSave");
      const actions = h("div", { class: "row" }, save && exporter(save), allMatches());
      fill(board);
      return fill(body, card(t("unreadable"), note(why, "fault"), actions));
    }

    const outcome = await answerFor(match).catch((error) => ({ error }));
    if (!isLatest() || signal.aborted) return;
    const [answer, error] = "error" in outcome ? [null, outcome.error] : [outcome, null];
    fill(board, answer && scoreboard(answer));
    if (error && !(error instanceof Refused)) {
      const kept = h("p", {}, t("savedButUnscored", { count: match.deals.length }));
      return fill(body, card(t("noAnswer"), failure(error, draw), kept, exporter(save)));
    }

    // Another tab may have recorded this very entry, or removed the one being corrected.
    if (draft && match.deals.some((entry) => entry.id === draft?.id) !== Boolean(draft.original)) {
      tell(note(t(draft.original ? "entryGone" : "alreadyRecorded"), "warning"));
      const stillWanted = draft.original && !draft.deleting;
      setDraft(stillWanted ? { ...draft, original: null, keepDealers: false } : null);
    }
    if (draft) {
      const done = t(draft.deleting ? "deleted" : draft.original ? "corrected" : "recorded");
      const record = (/** @type {SavedMatch} */ next) => commit(save, next, done);
      fill(body, entryForm(draft, match, answer, { record, cancel: () => open(null) }));
    } else {
      fill(body, answer ? overview(save, match, answer) : refusedView(save, match, error.faults));
    }
  }

  /** @param {StorageEvent} event */
  function changedElsewhere({ key }) {
    if (key !== null && key !== `longgang.match.${id}`) return;
    tell(note(t(draft ? "changedElsewhere" : "updatedElsewhere"), "warning"));
    draw();
  }
  window.addEventListener("storage", changedElsewhere, { signal });
  prefer({ match: id });
  draw();
  return h("div", { class: "match" }, board, notice, body);
}

// The frame of every change to a match. Nothing is saved until the server has shown what it does.

import { failure, turns } from "../api/client.js";
import { netView } from "../hand/score-view.js";
import { choice, messageOf, note } from "../ui/controls.js";
import { button, fill, h, keepTypingInView, markStale, pane, row } from "../ui/dom.js";
import { t } from "../words/language.js";
import { difference } from "./changes.js";
import { review } from "./review.js";

/** @import { Finding, MatchAnswer } from "../api/types.js" */
/** @import { SavedMatch } from "../store/format.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Proposal, Review, Version } from "./review.js" */
/** @typedef {{details: Child, summary: Child}} Shown In the page, and beside the button. */

const TYPING_PAUSE_MS = 200;

/** Each net, and whatever else would change the chips or the next deal.
 * @param {MatchAnswer} before @param {MatchAnswer} after @param {Map<string, string>} [names]
 */
export function differenceView(before, after, names) {
  const changes = difference(before, after, names);
  const said = changes.map(({ name, brought, brings }) => {
    if (brought === undefined || brought === brings) return null;
    if (brings === undefined) return t("chipsGo", { name, chips: brought });
    return t("chipsBrought", { name, chips: brings, was: brought });
  });
  const was = names?.get(before.next_dealer) ?? before.next_dealer;
  if (was !== after.next_dealer) said.push(t("dealsNext", { name: after.next_dealer, was }));
  if (before.duanma_next !== after.duanma_next)
    said.push(t(after.duanma_next ? "duanmaGoesOn" : "duanmaEnds"));
  const nets = Object.fromEntries(changes.map(({ name, net }) => [name, net]));
  return h(
    "div",
    {},
    netView(
      nets,
      changes.map(({ name }) => name),
    ),
    said.map((text) => text && h("small", { class: "whole-row" }, text)),
  );
}

/** @param {Review} reviewed @param {Proposal} proposal @param {(way: string) => void} choose */
function keepOrReprice({ before, repriced, kept, wasKept, moves, reduced }, { names }, choose) {
  /** @type {[string, Child][]} */
  const options = [];
  for (const [way, version] of /** @type {const} */ ([
    ["keep", kept],
    ["reprice", repriced],
  ])) {
    const loss =
      way === "keep" &&
      reduced > 0 &&
      h("small", { class: "whole-row" }, t("reduced", { count: reduced }));
    if (version && before)
      options.push([
        way,
        [h("b", {}, t(way)), loss, differenceView(before, version.answer, names)],
      ]);
  }
  const [dealer, duanma] = [moves.dealer.length, moves.duanma.length];
  const what =
    dealer && duanma ? "bothMove" : dealer ? "dealersMove" : duanma ? "duanmaMoves" : "chipsMove";
  const count = Math.max(dealer, duanma) || moves.chips.length;
  const warning = note(count ? t(what, { count }) : t("nextMoves"), "warning");
  return [warning, choice(t("laterDeals"), options, wasKept ? "keep" : "", choose, "options ways")];
}

/**
 * @param {object} options
 * @param {Child} options.above
 * @param {Element} options.fields
 * @param {string} options.label Of the button that saves.
 * @param {string} [options.hint] For while there is too little to send.
 * @param {() => Proposal | null} options.propose Null while there is too little to send.
 * @param {(after: MatchAnswer, before: MatchAnswer | null) => Shown} options.showAnswer
 * @param {(faults: Finding[]) => {details: Child, own: Finding[]}} options.showFaults
 * @param {(answer?: MatchAnswer) => Finding[]} [options.doubts] Those that are still unanswered.
 * @param {(next: SavedMatch) => unknown} options.record
 * @param {() => void} options.cancel
 */
export function changeForm({
  above,
  fields,
  label,
  hint,
  propose,
  showAnswer,
  showFaults,
  doubts = () => [],
  record,
  cancel,
}) {
  const [preview, summary] = [
    h("div", { class: "stack preview" }),
    h("div", { class: "stack", role: "status" }),
  ];
  const ways = h("div", { class: "stack" });
  const nextTurn = turns();
  /** The match whose figures are on the screen. @type {SavedMatch | null} */
  let shown = null;
  const confirm = button(label, () => shown && record(shown), { class: "primary" });

  /** @param {SavedMatch | null} match */
  function allow(match) {
    [shown, confirm.disabled] = [match, !match];
  }

  /** @param {Version} version @param {MatchAnswer | null} before */
  function show({ answer }, before) {
    showFaults([]);
    const views = showAnswer(answer, before);
    fill(preview, views.details);
    return views.summary;
  }

  /** @param {Proposal} proposal @param {Review} reviewed */
  function showReview(proposal, reviewed) {
    const { before, repriced, kept, faults } = reviewed;
    const open = doubts((kept ?? repriced)?.answer);
    if (open.length) showRefusal(open);
    else if (kept) {
      show(kept, before);
      const choose = (/** @type {string} */ way) => {
        const version = (way === "reprice" && repriced) || kept;
        show(version, before);
        allow(version.match);
      };
      fill(ways, keepOrReprice(reviewed, proposal, choose));
      if (reviewed.wasKept) choose("keep");
    } else if (repriced) {
      fill(summary, show(repriced, before));
      allow(repriced.match);
    } else if (!showRefusal(faults).length && !before) {
      // A damaged match may have several faults, and they can only be mended one at a time.
      allow(proposal.match);
    }
  }

  /** @param {Finding[]} faults @returns {Finding[]} Those of what is being written. */
  function showRefusal(faults) {
    const { details, own } = showFaults(faults);
    const first = own[0] ?? faults[0];
    fill(preview, details);
    fill(summary, note(own[0]?.doubt ? t("answerFirst") : messageOf(first), "fault"));
    return own;
  }

  /** @param {() => boolean} isLatest */
  async function refresh(isLatest) {
    const proposal = isLatest() && propose();
    const outcome = proposal && (await review(proposal).catch((error) => ({ error })));
    if (!isLatest()) return;
    for (const place of [summary, ways]) fill(place);
    if (!proposal || !outcome) {
      showFaults([]);
      fill(preview, !hint && note(t("previewHere"), "hint"));
      fill(summary, hint && note(hint, "fault"));
    } else if ("error" in outcome) {
      fill(preview, note(t("notRecordedYet"), "hint"));
      fill(summary, failure(outcome.error, changed));
    } else showReview(proposal, outcome);
    for (const place of [preview, summary, ways]) markStale(place, false);
    element
      .querySelector(".pane .as-stated, .seat-faults .fault")
      ?.scrollIntoView({ block: "nearest" });
    if (!element.querySelector(".as-stated")) keepTypingInView();
  }

  function changed() {
    allow(null);
    for (const input of ways.querySelectorAll("input")) input.disabled = true;
    for (const place of [preview, summary, ways]) markStale(place, true);
    const isLatest = nextTurn();
    // By then the tile editor may have taken this form's place, with a hand that is half entered.
    setTimeout(() => fields.isConnected && refresh(isLatest), TYPING_PAUSE_MS);
  }

  const told = h(
    "div",
    { class: "told", tabindex: 0, role: "group", "aria-label": t("whatChanges") },
    summary,
    ways,
  );
  const bar = h("div", { class: "dock confirm" }, told, row(button(t("cancel"), cancel), confirm));
  const columns = h("div", { class: "columns" }, fields, preview);
  const element = h("div", { class: "screen" }, pane(above, columns), bar);
  return { element, changed };
}

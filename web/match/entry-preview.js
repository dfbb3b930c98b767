// What an entry comes to, or what is wrong with it, drawn beside its fields.

import { headline, netView } from "../hand/score-view.js";
import { markFaulty, messageOf, note, notes, showCounted } from "../ui/controls.js";
import { card, fill, h, markStale } from "../ui/dom.js";
import { t } from "../words/language.js";
import { differenceView } from "./change-form.js";
import { isSelfDrawn } from "./drafts.js";
import { describe, lineDetails } from "./views.js";

/** @import { Finding, MatchAnswer } from "../api/types.js" */
/** @import { Draft } from "./drafts.js" */

/**
 * @param {Draft} draft @param {Element} fields @param {MatchAnswer} after @param {MatchAnswer | null} before
 * @param {string[]} known Those who had sat before this entry.
 * @returns {import("./change-form.js").Shown}
 */
export function entryPreview(draft, fields, after, before, known) {
  const line = (draft.deleting ? before : after)?.deals.find((entry) => entry.id === draft.id);
  for (const [place, name] of draft.players.entries()) {
    const [shown, seat] = [
      fields.querySelector(`[data-place="${place}"] .seat-hu`),
      line?.seats[name],
    ];
    if (!shown || !seat) continue;
    fill(shown, headline(seat));
    markStale(shown, false);
  }
  for (const box of fields.querySelectorAll(".self-draw"))
    showCounted(box, draft.self_draw, line?.self_draw);
  // A slip in a name would seat a stranger, so say who is new.
  const seated = line && !draft.deleting ? Object.keys(line.winds) : [];
  const newcomers = seated
    .filter((name) => !known.includes(name))
    .map((name) => note(t("newcomer", { name, chips: line?.chips[name] ?? 0 }), "warning"));
  // They go beside Record, which is always in view.
  const warnings = notes(line && !draft.deleting ? line.warnings : [], "warning");
  const paid = line && line.payments.length > 0 && netView(line.net, after.players);
  const changes = (draft.original || draft.before) &&
    before && [h("small", {}, t("difference")), differenceView(before, after)];
  return {
    details: [
      line && card(describe(line), lineDetails({ ...line, warnings: [] }), draft.original && paid),
      after.duanma_next &&
        !before?.duanma_next &&
        note(t(line?.duanma ? "duanmaGoesOn" : "duanmaStarts"), "warning"),
    ],
    summary: [...warnings, ...newcomers, ...(changes || [paid])],
  };
}

/** @param {Draft} draft @param {number} place Of the entry. @param {Element} fields @param {Finding[]} faults */
export function entryFaults(draft, place, fields, faults) {
  for (const shown of fields.querySelectorAll(".seat-faults")) fill(shown);
  for (const shown of fields.querySelectorAll(".seat-hu")) fill(shown, "…");
  for (const box of fields.querySelectorAll(".self-draw"))
    showCounted(box, draft.self_draw, isSelfDrawn(draft));
  /** @type {Finding[]} */
  const own = [];
  const details = faults.flatMap((fault) => {
    const [, list, at, part, key] = fault.pointer.split("/");
    if (list !== "deals" || !at) return notes([fault], "fault");
    if (draft.deleting || Number(at) !== place) {
      const number = Number(at) + (draft.deleting && Number(at) >= place ? 2 : 1);
      return note(t("inEntry", { number, message: messageOf(fault) }), "fault");
    }
    own.push(fault);
    const seat = draft.players.indexOf(key?.replaceAll("~1", "/").replaceAll("~0", "~"));
    const beside = part === "seats" && fields.querySelector(`[data-place="${seat}"] .seat-faults`);
    if (!beside) return notes([fault], "fault");
    beside.append(...notes([fault], "fault"));
    return [];
  });
  markFaulty(
    fields,
    own.map(({ pointer }) => pointer.split("/")[3]),
  );
  return { details, own };
}

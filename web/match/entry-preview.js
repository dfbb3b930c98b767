// What an entry comes to, or what is wrong with it, drawn beside its fields.

import { byWinningTile, doubtView } from "../hand/doubts.js";
import { headline, netView } from "../hand/score-view.js";
import { markFaulty, messageOf, note, notes, showCounted } from "../ui/controls.js";
import { button, card, fill, h, markStale } from "../ui/dom.js";
import { t } from "../words/language.js";
import { differenceView } from "./change-form.js";
import { isSelfDrawn, withItem } from "./drafts.js";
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
      line &&
        card(
          describe(line),
          line.type === "deal" && h("small", {}, t("dealtBy", { name: line.dealer })),
          lineDetails({ ...line, warnings: [] }),
          draft.original && paid,
        ),
      !changes && before?.duanma_next && !after.duanma_next && note(t("duanmaEnds"), "warning"),
      after.duanma_next &&
        !before?.duanma_next &&
        note(t(line?.duanma ? "duanmaGoesOn" : "duanmaStarts"), "warning"),
    ],
    summary: [...warnings, ...newcomers, ...(changes || [paid])],
  };
}

/** @typedef {import("./form-parts.js").Form["change"]} Change */

/** A doubt, with the answers that take one tap. @param {Finding} doubt @param {Draft} draft @param {Change} change */
function question(doubt, { holdings, who, stated }, change) {
  const answer = (/** @type {Partial<Draft>} */ changes) => change(changes, ".primary");
  const held = holdings[who];
  const name = (/** @type {string} */ winning_tile) =>
    answer({
      holdings: withItem(holdings, who, held && { ...held, winning_tile, entered: undefined }),
    });
  const ways = doubt.code === "at_cap_not_lazhi" && [
    button(t("wasLazhi"), () => answer({ lazhi: true })),
    button(t("notLazhi"), () => answer({ atCap: true })),
  ];
  const tiles = doubt.by_winning_tile && byWinningTile(doubt.by_winning_tile, name);
  return doubtView(doubt, (code) => answer({ stated: [...stated, code] }), ways, tiles);
}

/**
 * @param {Draft} draft @param {number} place Of the entry. @param {Element} fields
 * @param {Finding[]} faults @param {Change} change
 */
export function entryFaults(draft, place, fields, faults, change) {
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
    const said = fault.doubt ? question(fault, draft, change) : note(messageOf(fault), "fault");
    const named = draft.players.indexOf(key?.replaceAll("~1", "/").replaceAll("~0", "~"));
    const seat = part === "seats" ? named : part === "winning_tile" && draft.who;
    const beside = fields.querySelector(`[data-place="${seat}"] .seat-faults`);
    if (!beside) return said;
    beside.append(said);
    return [];
  });
  markFaulty(
    fields,
    own.map(({ pointer }) => pointer.split("/")[3]),
  );
  return { details, own };
}

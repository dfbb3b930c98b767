// The change that a draft proposes to a match. All pure.
import { placeOf, withEntry, withPersonCorrected } from "./changes.js";
import { toEntry } from "./entries.js";

/**
 * @param {import("./drafts.js").Draft} draft @param {import("../store/format.js").SavedMatch} base
 * @returns {import("./review.js").Proposal}
 */
export function proposalOf(draft, base) {
  const [place, { original, deleting }] = [placeOf(base, draft), draft];
  const match = withEntry(base, draft, deleting ? null : toEntry(draft));
  const isReseated = original && !deleting && draft.type === "seating";
  const later = original ? place + 1 : place;
  return { match, base, later, ...(isReseated && withPersonCorrected(match, place, original)) };
}

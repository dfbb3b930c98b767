// A draft beside a match that another tab may have changed since. Pure.

import { companyAt, placeOf } from "./changes.js";
import { reseated, toEntry } from "./drafts.js";

/** @import { SavedMatch } from "../store/format.js" */
/** @import { Draft } from "./drafts.js" */

/** @param {unknown} a @param {unknown} b */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** Whom an entry at this place can name. @param {SavedMatch} match @param {number} place @param {unknown} type */
export function playersFor(match, place, type = "deal") {
  const { seated, haveSat } = companyAt(match, place);
  return type === "deal" ? seated : haveSat;
}

/**
 * @param {Draft} draft @param {SavedMatch} match @param {string} spareId
 * @returns {{draft: Draft | null, told?: "alreadyRecorded" | "entryGone" | "entryChanged"}}
 */
export function reconcile(draft, match, spareId) {
  const saved = match.deals.find((entry) => entry.id === draft.id);
  /** @param {Draft} next */
  function seatedNow(next) {
    const players = playersFor(match, placeOf(match, next.id), next.type);
    return same(players, next.players) ? next : reseated(next, players);
  }
  if (!draft.original) {
    if (saved && same(saved, toEntry(draft))) return { draft: null, told: "alreadyRecorded" };
    // A duplicated tab began with the same id, and has recorded a different entry under it.
    return { draft: seatedNow(saved ? { ...draft, id: spareId } : draft) };
  }
  if (!saved)
    return {
      draft: draft.deleting ? null : seatedNow({ ...draft, original: null }),
      told: "entryGone",
    };
  return same(saved, draft.original)
    ? { draft: seatedNow(draft) }
    : { draft, told: "entryChanged" };
}

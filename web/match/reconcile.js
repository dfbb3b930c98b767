// A draft beside a match that another tab may have changed since it was begun. All pure.
import { companyAt, placeOf, renamed } from "./changes.js";
import { reseated } from "./drafts.js";
import { toEntry } from "./entries.js";
import { released, same } from "./kept.js";

/** @import { Entry } from "../api/types.js" */
/** @import { SavedMatch } from "../store/format.js" */
/** @import { Basis, Draft } from "./drafts.js" */
/** @typedef {"alreadyRecorded" | "maybeRecorded" | "changedElsewhere" | "entryGone" | "entryChanged"} Told */

/** Whom an entry at this place can name. @param {SavedMatch} match @param {number} place @param {unknown} type */
export function playersFor(match, place, type = "deal") {
  const { seated, haveSat } = companyAt(match, place);
  return type === "deal" || type === "result" ? seated : haveSat;
}

/** @param {SavedMatch} match @returns {Basis} */
export function basisOf({ players, deals }) {
  const changes = deals.filter((entry) => entry.type === "seating");
  /** @type {Basis["seatings"]} */
  const later = changes.map((entry) => [entry.id, entry.players]);
  return { ids: deals.map((entry) => entry.id), seatings: [["", players], ...later] };
}

/** The entries that have come since the draft was begun. @param {Draft} draft @param {SavedMatch} match */
export const entriesSince = ({ basis }, { deals }) =>
  deals.filter(({ id }) => basis && !basis.ids.includes(id));

/** A name that has gone from the match was replaced by the one that is now in its chair.
 * @param {Draft} draft @param {SavedMatch} match @returns {Draft}
 */
function underNewNames(draft, match) {
  const [now, { haveSat }] = [basisOf(match), companyAt(match)];
  /** @type {Map<string, string>} */
  const names = new Map();
  for (const [id, chairs] of draft.basis?.seatings ?? []) {
    for (const [chair, old] of Object.entries(chairs ?? [])) {
      const name = new Map(now.seatings).get(id)?.[Number(chair)];
      if (old && name && !haveSat.includes(old)) names.set(old, name);
    }
  }
  const to = (/** @type {string} */ name) => names.get(name) ?? name;
  return {
    ...renamed(draft, names),
    original: draft.original && renamed(draft.original, names),
    rivals: draft.rivals.map(to),
    chairs: { ...draft.chairs, names: draft.chairs.names.map(to) },
    basis: { ...now, ids: draft.basis?.ids ?? now.ids },
  };
}

/** @param {Draft} draft @param {SavedMatch} match @returns {Draft} */
function seatedNow(draft, match) {
  const players = playersFor(match, placeOf(match, draft), draft.type);
  return same(players, draft.players) ? draft : reseated(draft, players);
}

/**
 * @param {Draft} begun @param {SavedMatch} match @param {string} spareId
 * @returns {{draft: Draft | null, told?: Told}}
 */
export function reconcile(begun, match, spareId) {
  const draft = underNewNames(begun, match);
  const saved = match.deals.find((entry) => entry.id === draft.id);
  if (draft.original) {
    if (saved)
      return same(saved, draft.original)
        ? { draft: seatedNow(draft, match) }
        : { draft, told: "entryChanged" };
    const anew = seatedNow({ ...draft, original: null, basis: basisOf(match) }, match);
    return { draft: draft.deleting ? null : anew, told: "entryGone" };
  }
  if (saved && same(released(saved), toEntry(draft)))
    return { draft: null, told: "alreadyRecorded" };
  // A duplicated tab began with the same id, and has recorded a different entry under it.
  const next = seatedNow(saved ? { ...draft, id: spareId } : draft, match);
  const since = entriesSince(next, match);
  if (!since.length) return { draft: next };
  const isTwin = (/** @type {Entry} */ entry) =>
    same(released(entry), toEntry({ ...draft, id: entry.id }));
  return {
    draft: next,
    told: draft.adopted || since.some(isTwin) ? "maybeRecorded" : "changedElsewhere",
  };
}

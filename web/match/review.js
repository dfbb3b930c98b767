// Ask the API what a change comes to. Later deals were paid at the table, so where the change
// would re-price them, also work out the match in which they stay as they were.
import { Refused } from "../api/errors.js";
import { answerFor } from "./calls.js";
import {
  companyAt,
  moved,
  placeOf,
  renamed,
  underNames,
  withEntry,
  withPersonCorrected,
} from "./changes.js";
import { toEntry } from "./entries.js";
import { asEntered, asResults, pinned, same } from "./kept.js";

/** @import { Finding, Line, MatchAnswer } from "../api/types.js" */
/** @import { SavedMatch } from "../store/format.js" */

/**
 * @typedef {object} Proposal
 * @property {SavedMatch} match With the change.
 * @property {SavedMatch} base Without it.
 * @property {number} later The place in `base` from which deals could be kept as played.
 * @property {Map<string, string>} [names] Those that the change replaces.
 * @property {number} [until] The place in `base` before which it replaces them, if not everywhere.
 *
 * @typedef {{match: SavedMatch, answer: MatchAnswer}} Version
 *
 * @typedef {object} Review
 * @property {MatchAnswer | null} before Null if the match as it stands is refused.
 * @property {Version | null} repriced Null if it is refused.
 * @property {Finding[]} faults
 * @property {Version | null} kept Null unless there is a choice to make.
 * @property {ReturnType<typeof moved>} moves
 * @property {number} reduced How many deals `kept` has only as results.
 */

/** @param {import("./drafts.js").Draft} draft @param {SavedMatch} base @returns {Proposal} */
export function proposalOf(draft, base) {
  const [place, { original, deleting }] = [placeOf(base, draft), draft];
  const match = withEntry(base, draft, deleting ? null : toEntry(draft));
  const isReseated = original && !deleting && draft.type === "seating";
  const later = original ? place + 1 : place;
  return { match, base, later, ...(isReseated && withPersonCorrected(match, place, original)) };
}

/** @param {SavedMatch} match @returns {Promise<[Version | null, Finding[]]>} */
async function tried(match) {
  try {
    return [{ match, answer: await answerFor(match) }, []];
  } catch (error) {
    if (error instanceof Refused) return [null, error.faults];
    throw error;
  }
}

/** The played deals that have these faults, or none if a fault is elsewhere.
 * @param {SavedMatch} match @param {Finding[]} faults @param {Line[]} played
 */
function atFault(match, faults, played) {
  const ids = faults.map(
    ({ pointer }) => match.deals[Number(pointer.match(/^\/deals\/(\d+)/)?.[1])]?.id,
  );
  const lines = played.filter(({ id }) => ids.includes(`${id}`));
  return lines.length === new Set(ids).size ? lines : [];
}

/** @param {Version | null} version @param {Line[]} played */
const leavesAlone = (version, played) =>
  Boolean(version && !Object.values(moved(played, version.answer)).flat().length);

/**
 * The match in which no played deal pays otherwise, with as little restated as will do that.
 * @param {SavedMatch} match @param {Line[]} played @param {Review["moves"]} moves
 */
async function asPaid(match, played, moves) {
  // The dealers mostly follow on from the first. 断码 comes back whenever someone is broke.
  const dealt = moves.dealer.length ? pinned(match, played.slice(0, 1), "dealer") : match;
  for (const attempt of [dealt, pinned(dealt, played, "duanma")]) {
    const [version] = await tried(attempt);
    if (leavesAlone(version, played)) return version;
  }
  // With each dealer and 断码 stated, no deal depends on another. What still differs has other winds or rules.
  let [attempt, left] = [pinned(pinned(match, played, "dealer"), played, "duanma"), played];
  for (;;) {
    const [version, faults] = await tried(attempt);
    const wrong = version ? moved(left, version.answer).chips : atFault(attempt, faults, left);
    if (!wrong.length) return version;
    [attempt, left] = [asResults(attempt, wrong), left.filter((line) => !wrong.includes(line))];
  }
}

/** @param {MatchAnswer} answer @param {Proposal} proposal */
function laterLines({ deals }, { later, names = new Map(), until = deals.length }) {
  const lines = deals.map((line, place) => (place < until ? renamed(line, names) : line));
  return lines.slice(later);
}

/**
 * What was kept as paid stays, with no question, after a change that has no bearing on it.
 * @param {Proposal} proposal @param {Version | null} repriced
 */
async function hasNoBearing(proposal, repriced) {
  const { match, base, later } = proposal;
  if (match.next_dealer && match.next_dealer !== base.next_dealer) return true;
  const [before] = await tried(asEntered(base, base.deals.slice(later)));
  if (!before || !repriced) return !before && !repriced;
  const isNextAlike =
    !match.next_dealer || before.answer.next_dealer === repriced.answer.next_dealer;
  return isNextAlike && leavesAlone(repriced, laterLines(before.answer, proposal));
}

/** @param {Proposal} proposal @returns {Promise<Review>} */
export async function review(proposal) {
  const { match, base, later, names = new Map(), until } = proposal;
  const entered = asEntered(match, base.deals.slice(later));
  const [[old], [repriced, faults]] = await Promise.all([tried(base), tried(entered)]);
  const before = old && underNames(old.answer, until ? new Map() : names);
  const wasDealt = (/** @type {Line} */ { id, type }) =>
    type === "deal" || entered.deals.some((entry) => entry.id === id && entry.seats);
  const played = old ? laterLines(old.answer, proposal).filter(wasDealt) : [];
  const moves = repriced
    ? moved(played, repriced.answer)
    : { dealer: [], duanma: [], chips: atFault(entered, faults, played) };
  const unasked = { before, repriced, faults, kept: null, moves, reduced: 0 };
  if (!same(entered, match) && (await hasNoBearing(proposal, repriced))) {
    const [untouched] = await tried(match);
    if (leavesAlone(untouched, played)) return { ...unasked, repriced: untouched, faults: [] };
  }
  if (!Object.values(moves).flat().length) return unasked;
  const { next_dealer = "" } = match;
  const next = companyAt(match).seated.includes(next_dealer) && { next_dealer };
  const kept = await asPaid({ ...entered, ...next }, played, moves);
  const results = (/** @type {SavedMatch} */ { deals }) =>
    deals.filter(({ type }) => type === "result").length;
  return { ...unasked, kept, reduced: kept ? results(kept.match) - results(entered) : 0 };
}

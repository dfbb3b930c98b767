// Ask the API what a change comes to. Later deals were paid at the table, so where the change
// would re-price them, also work out the match in which they stay as they were.
import { Refused } from "../api/errors.js";
import { answerFor } from "./calls.js";
import { asResults, moved, pinned, underNames } from "./changes.js";

/** @import { Finding, Line, MatchAnswer } from "../api/types.js" */
/** @import { SavedMatch } from "../store/format.js" */

/**
 * @typedef {object} Proposal
 * @property {SavedMatch} match With the change.
 * @property {SavedMatch} base Without it.
 * @property {number} later The place in `base` from which deals could be kept as played.
 * @property {Map<string, string>} [names] Those that the change replaces.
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

/**
 * The match in which no played deal pays otherwise, with as little restated as will do that.
 * @param {SavedMatch} match @param {Line[]} played @param {Review["moves"]} moves
 */
async function asPaid(match, played, moves) {
  // The dealers mostly follow on from the first. 断码 comes back whenever someone is broke.
  const dealt = moves.dealer.length ? pinned(match, played.slice(0, 1), "dealer") : match;
  for (const attempt of [dealt, pinned(dealt, played, "duanma")]) {
    const [version] = await tried(attempt);
    if (version && !Object.values(moved(played, version.answer)).flat().length) return version;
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

/** @param {Proposal} proposal @returns {Promise<Review>} */
export async function review({ match, base, later, names = new Map() }) {
  const [[old], [repriced, faults]] = await Promise.all([tried(base), tried(match)]);
  const before = old && underNames(old.answer, names);
  const played = before?.deals.slice(later).filter((line) => line.type === "deal") ?? [];
  const broken = atFault(match, faults, played);
  const moves = repriced
    ? moved(played, repriced.answer)
    : { dealer: broken, duanma: [], chips: broken };
  const kept = Object.values(moves).flat().length ? await asPaid(match, played, moves) : null;
  const results = (/** @type {SavedMatch} */ { deals }) =>
    deals.filter(({ type }) => type === "result").length;
  return {
    before,
    repriced,
    faults,
    kept,
    moves,
    reduced: kept ? results(kept.match) - results(match) : 0,
  };
}

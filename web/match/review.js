// Ask the server what a change comes to. Later deals were paid at the table, so where the change
// would re-price them, also work out the match in which they stay as they were.

import { Refused } from "../api/client.js";
import { answerFor } from "./calls.js";
import { moved, pinned } from "./changes.js";

/** @import { Finding, MatchAnswer } from "../api/types.js" */
/** @import { SavedMatch } from "../store/format.js" */
/**
 * @typedef {object} Proposal
 * @property {SavedMatch} match With the change.
 * @property {SavedMatch} base Without it.
 * @property {number} later The place in `base` from which deals could be kept as played.
 *
 * @typedef {{match: SavedMatch, answer: MatchAnswer}} Version
 *
 * @typedef {object} Review
 * @property {MatchAnswer | null} before Null if the match as it stands is refused.
 * @property {Version | null} repriced Null if it is refused.
 * @property {Finding[]} faults
 * @property {Version | null} kept Null unless there is a choice to make.
 * @property {{dealer: number, duanma: number}} moves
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

/** @param {Proposal} proposal @returns {Promise<Review>} */
export async function review({ match, base, later }) {
  const [[old], [repriced, faults]] = await Promise.all([tried(base), tried(match)]);
  const before = old?.answer ?? null;
  const played = before?.deals.slice(later).filter((line) => line.type === "deal") ?? [];
  const moves = repriced ? moved(played, repriced.answer) : { dealer: played.length, duanma: 0 };
  if (!moves.dealer && !moves.duanma) return { before, repriced, faults, kept: null, moves };

  // The dealers follow on from the first. 断码 comes back whenever someone is broke.
  let [kept] = moves.dealer ? await tried(pinned(match, played.slice(0, 1), "dealer")) : [repriced];
  if (kept && moved(played, kept.answer).duanma)
    [kept] = await tried(pinned(kept.match, played, "duanma"));
  return { before, repriced, faults, kept, moves };
}

// Ask the API what a change comes to. Later deals were paid at the table, so where the change
// would re-price them, also work out the match in which they stay as they were.
import { Refused } from "../api/errors.js";
import { answerFor } from "./calls.js";
import { companyAt, moved, placeOf, renamed, withEntry } from "./changes.js";
import { toEntry } from "./entries.js";
import { asEntered, asResults, pinned, same } from "./kept.js";
import { withSittingCorrected } from "./sittings.js";

/** @import { Finding, Line, MatchAnswer } from "../api/types.js" */
/** @import { SavedMatch } from "../store/format.js" */

/**
 * @typedef {object} Proposal
 * @property {SavedMatch} match With the change.
 * @property {SavedMatch} base Without it.
 * @property {number} later The place in `base` from which deals could be kept as played.
 * @property {string} [id] That of the entry that is being written.
 * @property {boolean} [isNext] It only adds an entry at the end.
 * @property {Map<string, string>} [names] Those that the change replaces everywhere.
 * @property {Map<string, Map<string, string>>} [namesIn] Those that it replaces in each entry.
 *
 * @typedef {{match: SavedMatch, answer: MatchAnswer}} Version
 *
 * @typedef {object} Review
 * @property {MatchAnswer | null} before Null if the match as it stands is refused.
 * @property {Version | null} repriced Null if it is refused.
 * @property {Finding[]} faults
 * @property {Version | null} kept Null unless there is a choice to make.
 * @property {boolean} wasKept The user has already chosen `kept` for these deals.
 * @property {ReturnType<typeof moved>} moves
 * @property {number} reduced How many deals `kept` has only as results.
 */

/** @param {import("./drafts.js").Draft} draft @param {SavedMatch} base @returns {Proposal} */
export function proposalOf(draft, base) {
  const [place, { original, deleting }] = [placeOf(base, draft), draft];
  const match = withEntry(base, draft, deleting ? null : toEntry(draft));
  const later = original ? place + 1 : place;
  const isNext = place === base.deals.length;
  const isReseated = !isNext && !deleting && draft.type === "seating";
  const sitting = isReseated && withSittingCorrected(match, place, original?.players ?? null);
  return { match, base, later, id: draft.id, isNext, ...sitting };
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

/** A deal that had no doubt was never said to be right, so a new doubt in it must be asked.
 * @param {SavedMatch} match @param {Line[]} lines
 */
function withoutIdleStatements(match, lines) {
  const sure = lines.filter((line) => line.type === "deal" && !line.warnings.some((w) => w.doubt));
  const ids = new Set(sure.map(({ id }) => id));
  const deals = match.deals.map((entry) => {
    const { as_stated, ...rest } = entry;
    return ids.has(entry.id) ? rest : entry;
  });
  return { ...match, deals };
}

/** @param {Version} version */
const nextDeal = ({ answer }) => [answer.next_dealer, answer.duanma_next];

/** @param {Proposal} proposal @returns {Promise<Review>} */
export async function review({ match: proposed, base, later, id, isNext, names, namesIn }) {
  const [old] = await tried(base);
  const [before, lines] = [old?.answer ?? null, old?.answer.deals ?? []];
  const match = withoutIdleStatements(
    proposed,
    lines.filter((line) => line.id !== id),
  );
  const entered = isNext ? match : asEntered(match, base.deals.slice(later));
  const [repriced, faults] = await tried(entered);
  const wasDealt = (/** @type {Line} */ { id, type }) =>
    type === "deal" || entered.deals.some((entry) => entry.id === id && entry.seats);
  const played = lines
    .slice(later)
    .filter(wasDealt)
    .map((line) => renamed(line, names ?? namesIn?.get(`${line.id}`) ?? new Map()));
  const moves = repriced
    ? moved(played, repriced.answer)
    : { dealer: [], duanma: [], chips: atFault(entered, faults, played) };
  const unasked = { before, repriced, faults, kept: null, wasKept: false, moves, reduced: 0 };
  const isMoved = Object.values(moves).flat().length > 0;
  const [untouched] = same(entered, match) ? [null] : await tried(match);
  if (untouched && leavesAlone(untouched, played)) {
    const differs = isMoved || !repriced || !same(nextDeal(untouched), nextDeal(repriced));
    return differs ? { ...unasked, kept: untouched, wasKept: true } : unasked;
  }
  if (!isMoved) return unasked;
  const { next_dealer = "", next_duanma } = match;
  const next = companyAt(match).seated.includes(next_dealer) && { next_dealer };
  const kept = await asPaid({ ...entered, ...next, next_duanma }, played, moves);
  const results = (/** @type {SavedMatch} */ { deals }) =>
    deals.filter(({ type }) => type === "result").length;
  return { ...unasked, kept, reduced: kept ? results(kept.match) - results(entered) : 0 };
}

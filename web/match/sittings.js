// Where a 换座 seated the wrong person, or was forgotten, that sitting was the right person's. All pure.
import { companyAt, renamed } from "./changes.js";

/** @import { Entry } from "../api/types.js" */
/** @import { SavedMatch } from "../store/format.js" */

/** @param {Entry} entry @param {string} name */
const names = (entry, name) =>
  JSON.stringify(renamed(entry, new Map([[name, ""]]))) !== JSON.stringify(entry);

/**
 * The places of the entries that are `right`'s. Whoever had never sat has nothing to do with the
 * match until they come back, so that goes on past their leaving.
 * @param {SavedMatch} match @param {number} place @param {string[]} pair @param {boolean} isForgotten
 */
function sitting(match, place, [wrong, right], isForgotten) {
  const hadSat = companyAt(match, place).haveSat.includes(wrong);
  const places = [];
  let hasLeft = false;
  for (let at = place + 1; at < match.deals.length; at++) {
    const entry = match.deals[at];
    if (entry.type === "seating") {
      const stays = names(entry, wrong);
      if (isForgotten || (stays && (hasLeft || names(entry, right))) || (!stays && hadSat)) break;
      hasLeft = !stays;
    }
    // A penalty between the two names both of them already.
    if (!names(entry, right)) places.push(at);
  }
  return places;
}

/**
 * @param {SavedMatch} match With the 换座 at `place`. @param {number} place
 * @param {(string | null)[] | null} chairs Those that it had, or null if it was forgotten.
 * @returns {{match: SavedMatch, namesIn: Map<string, Map<string, string>>}} What each entry has renamed.
 */
export function withSittingCorrected(match, place, chairs) {
  const was = [chairs ?? companyAt(match, place).chairs].flat();
  const now = match.deals[place].players;
  const only = (/** @type {any[]} */ these, /** @type {any[]} */ those) =>
    these.filter((name) => name && !those.includes(name));
  const [gone, come] = [only(was, now), only(now, was)];
  const pairs = gone.length === come.length ? gone.map((old, at) => [old, come[at]]) : [];
  const namesIn = new Map(match.deals.map(({ id }) => [id, new Map()]));
  for (const pair of pairs) {
    for (const at of sitting(match, place, pair, !chairs))
      namesIn.get(match.deals[at].id)?.set(pair[0], pair[1]);
  }
  const deals = match.deals.map((entry) => renamed(entry, namesIn.get(entry.id) ?? new Map()));
  // The match's own fields may still name someone who has left it, or its table.
  const { haveSat, seated } = companyAt({ ...match, deals });
  const absent = (/** @type {string[]} */ present) =>
    new Map(pairs.filter(([old]) => !present.includes(old)).map(([old, name]) => [old, name]));
  const { next_dealer } = renamed({ next_dealer: match.next_dealer }, absent(seated));
  const rest = renamed({ ...match, deals: [] }, absent(haveSat));
  return { match: { ...rest, deals, ...(next_dealer && { next_dealer }) }, namesIn };
}

// Changes to a saved match, and what they do to the deals that were played. All pure.
import { dealtBy, isKept, paidIn } from "./kept.js";

/** @import { Entry, Line, MatchAnswer } from "../api/types.js" */
/** @import { SavedMatch } from "../store/format.js" */
/** @typedef {{id: string, before?: string}} Place An entry's id and, if it is new, which it goes before. */

/** @param {Entry} entry */
const isDeal = ({ type = "deal" }) => type === "deal";

/** That of the entry with this id, or else where it would go. @param {SavedMatch} match @param {Place} place */
export function placeOf({ deals }, { id, before }) {
  const places = [id, before].map((sought) => deals.findIndex((entry) => entry.id === sought));
  return places.find((place) => place >= 0) ?? deals.length;
}

/**
 * Null deletes. A dealer who was kept for the last deal still deals next if that deal is taken back.
 * @param {SavedMatch} match @param {Place} where @param {Entry | null} entry @returns {SavedMatch}
 */
export function withEntry(match, where, entry) {
  const [place, { next_dealer, ...rest }] = [placeOf(match, where), match];
  const old = match.deals[place]?.id === where.id ? match.deals[place] : null;
  const later = match.deals.slice(old ? place + 1 : place);
  const isNext = !old && !later.length && entry && (isDeal(entry) || entry.type === "seating");
  const own =
    isNext && next_dealer && isDeal(entry) && !entry.dealer ? dealtBy(entry, next_dealer) : entry;
  const deals = [...match.deals.slice(0, place), ...(own ? [own] : []), ...later];
  const isTakenBack = old && !entry && isDeal(old) && !later.some(isDeal);
  const next = isTakenBack ? isKept(old, "dealer") && old.dealer : !isNext && next_dealer;
  return { ...rest, deals, ...(next && { next_dealer: next }) };
}

/**
 * Where a 换座 seated the wrong person, the later entries were the right one's: until the next 换座,
 * or for good if the wrong one had never sat.
 * @param {SavedMatch} match With the correction. @param {number} place @param {Entry} original
 */
export function withPersonCorrected(match, place, original) {
  const [was, now] = [original, match.deals[place]].map(({ players }) => [players].flat());
  const only = (/** @type {any[]} */ these, /** @type {any[]} */ those) =>
    these.filter((name) => name && !those.includes(name));
  const [gone, come] = [only(was, now), only(now, was)];
  const names = new Map(gone.length === come.length ? gone.map((old, at) => [old, come[at]]) : []);
  if (!gone.some((name) => companyAt(match, place).haveSat.includes(name)))
    return { match: renamed(match, names), names };
  const next = match.deals.findIndex(({ type }, at) => at > place && type === "seating");
  const until = next < 0 ? match.deals.length : next;
  const deals = match.deals.map((one, at) =>
    place < at && at < until ? renamed(one, names) : one,
  );
  return { match: { ...match, deals }, names, until };
}

/** Who is seated before an entry, and who has sat by then. @param {SavedMatch} match */
export function companyAt(match, place = match.deals.length) {
  const changes = match.deals
    .slice(0, place)
    .filter((entry) => entry.type === "seating" && Array.isArray(entry.players));
  /** @type {(string | null)[][]} */
  const seatings = [match.players, ...changes.map((entry) => entry.players)];
  const names = (/** @type {unknown[]} */ chairs) =>
    chairs.filter((name) => typeof name === "string");
  const chairs = seatings[seatings.length - 1];
  return { chairs, seated: names(chairs), haveSat: [...new Set(names(seatings.flat()))] };
}

/** @template {object} T @param {T} match @param {Map<string, string>} names From old to new. @returns {T} */
export function renamed(match, names) {
  /** @param {any} name */
  const to = (name) => names.get(name) ?? name;
  /** @param {object} byName */
  const keyed = (byName) =>
    Object.fromEntries(Object.entries(byName ?? {}).map(([name, value]) => [to(name), value]));
  /** @param {(item: any) => unknown} change */
  const each = (change) => (/** @type {any} */ items) =>
    Array.isArray(items) ? items.map(change) : items;
  /** @type {Map<string, (value: any) => unknown>} */
  const fields = new Map(
    Object.entries({
      ...Object.fromEntries(
        ["winner", "discarder", "liable", "dealer", "next_dealer", "player", "payer", "payee"].map(
          (name) => [name, to],
        ),
      ),
      players: each(to),
      claimants: each(to),
      seats: keyed,
      net: keyed,
      starting_chips_by_player: keyed,
      as_entered: rename,
      payments: each(rename),
      deals: each(rename),
    }),
  );
  /** @param {object} record @returns {any} */
  function rename(record) {
    return Object.fromEntries(
      Object.entries(record ?? {}).map(([key, value]) => [
        key,
        value && (fields.get(key)?.(value) ?? value),
      ]),
    );
  }
  return rename(match);
}

/**
 * An earlier answer, to compare with one in which players have other names. Two may have become one.
 * @param {MatchAnswer} answer @param {Map<string, string>} names @returns {MatchAnswer}
 */
export function underNames(answer, names) {
  const chips = new Map();
  for (const [old, held] of Object.entries(answer.chips)) {
    const name = names.get(old) ?? old;
    chips.set(name, (chips.get(name) ?? 0) + held);
  }
  return { ...renamed(answer, names), chips: Object.fromEntries(chips) };
}

/**
 * Those of the played deals that would have another dealer, another 断码, or other chips.
 * @param {Line[]} played @param {MatchAnswer} after
 */
export function moved(played, after) {
  const now = new Map(after.deals.map((line) => [line.id, line]));
  const differing = (/** @type {(line: Line) => unknown} */ fact) =>
    played.filter(
      (line) => JSON.stringify(fact(now.get(line.id) ?? line)) !== JSON.stringify(fact(line)),
    );
  return {
    dealer: differing((line) => line.dealer),
    duanma: differing((line) => line.duanma),
    chips: differing(paidIn),
  };
}

/** Each player's chips after a change, less those before it. @param {MatchAnswer} before @param {MatchAnswer} after */
export function difference(before, after) {
  const [had, has] = [before, after].map((answer) => new Map(Object.entries(answer.chips)));
  const names = after.players.filter((name) => had.has(name));
  return Object.fromEntries(
    names.map((name) => [name, (has.get(name) ?? 0) - (had.get(name) ?? 0)]),
  );
}

// Changes to a saved match, and what they do to the deals that were played. All pure.
import { dealtBy, isKept, paidIn, restated } from "./kept.js";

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

/** The match as it stood before this place. @param {SavedMatch} match @param {number} place @returns {SavedMatch} */
export function upTo(match, place) {
  if (place >= match.deals.length) return match;
  const { next_dealer, next_duanma, ...rest } = match;
  return { ...rest, deals: match.deals.slice(0, place) };
}

/**
 * Null deletes. A dealer or a 断码 that was kept for the last deal holds for the next, if that deal
 * is taken back. A 换座 names its own dealer.
 * @param {SavedMatch} match @param {Place} where @param {Entry | null} entry @returns {SavedMatch}
 */
export function withEntry(match, where, entry) {
  const place = placeOf(match, where);
  let { next_dealer, next_duanma, ...rest } = match;
  const old = match.deals[place]?.id === where.id ? match.deals[place] : null;
  const later = match.deals.slice(old ? place + 1 : place);
  let own = entry;
  if (own && !old && !later.length) {
    if (own.type === "seating") next_dealer = undefined;
    else if (isDeal(own)) {
      if (next_dealer && !own.dealer) own = dealtBy(own, next_dealer);
      if (next_duanma !== undefined && !("duanma" in own))
        own = restated(own, { duanma: next_duanma });
      [next_dealer, next_duanma] = [undefined, undefined];
    }
  } else if (old && !entry && isDeal(old) && !later.some(isDeal)) {
    const isReseated = later.some(({ type }) => type === "seating");
    if (!isReseated) next_dealer = isKept(old, "dealer") ? old.dealer : undefined;
    next_duanma = isKept(old, "duanma") ? old.duanma : undefined;
  }
  const deals = [...match.deals.slice(0, place), ...(own ? [own] : []), ...later];
  return {
    ...rest,
    deals,
    ...(next_dealer && { next_dealer }),
    ...(next_duanma !== undefined && { next_duanma }),
  };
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

/** What each has won or lost, and what each brought to the table. @param {MatchAnswer} answer */
const accounts = ({ standings }) =>
  new Map(standings.map(({ player, net, chips }) => [player, { net, brought: chips - net }]));

/**
 * All that a change does to anyone's chips. A player whose name alone changes goes by the new one.
 * @param {MatchAnswer} before @param {MatchAnswer} after @param {Map<string, string>} [names]
 */
export function difference(before, after, names = new Map()) {
  const to = (/** @type {string} */ name) => names.get(name) ?? name;
  const isJoined = (/** @type {string} */ name) =>
    before.players.some((other) => other !== name && to(other) === to(name));
  const now = (/** @type {string} */ name) => (isJoined(name) ? name : to(name));
  const had = new Map([...accounts(before)].map(([name, account]) => [now(name), account]));
  const has = accounts(after);
  return [...new Set([...after.players, ...had.keys()])].map((name) => ({
    name,
    net: (has.get(name)?.net ?? 0) - (had.get(name)?.net ?? 0),
    brought: had.get(name)?.brought,
    brings: has.get(name)?.brought,
  }));
}

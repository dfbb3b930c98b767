// Changes to a saved match, and what they do to the deals that were played. All pure.

/** @import { Entry, Line, MatchAnswer } from "../api/types.js" */
/** @import { SavedMatch } from "../store/format.js" */

/** In place of the entry with this id, or else last. Null deletes.
 * @param {SavedMatch} match @param {string} id @param {Entry | null} entry @returns {SavedMatch}
 */
export function withEntry(match, id, entry) {
  const deals = [...match.deals];
  deals.splice(placeOf(match, id), 1, ...(entry ? [entry] : []));
  return { ...match, deals };
}

/** @param {SavedMatch} match @param {string} id */
export function placeOf(match, id) {
  const place = match.deals.findIndex((entry) => entry.id === id);
  return place < 0 ? match.deals.length : place;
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
        ["winner", "discarder", "liable", "dealer", "player", "payer", "payee"].map((name) => [
          name,
          to,
        ]),
      ),
      players: each(to),
      claimants: each(to),
      seats: keyed,
      net: keyed,
      starting_chips_by_player: keyed,
      payments: each(rename),
      deals: each(rename),
    }),
  );
  /** @param {object} record @returns {any} */
  function rename(record) {
    return Object.fromEntries(
      Object.entries(record ?? {}).map(([key, value]) => [key, fields.get(key)?.(value) ?? value]),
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

/** @param {Line} line */
const paidIn = (line) =>
  Object.entries(line.net)
    .filter(([, chips]) => chips)
    .sort();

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

/**
 * Keep these deals as just what each won or lost, which no seating and no rule can alter.
 * @param {SavedMatch} match @param {Line[]} played @returns {SavedMatch}
 */
export function asResults(match, played) {
  const deals = match.deals.map((entry) => {
    const line = played.find(({ id }) => id === entry.id);
    if (!line) return entry;
    const [common, net] = [{ id: entry.id, note: entry.note }, paidIn(line)];
    if (!net.length) return { ...common, draw: true };
    return { ...common, type: "result", winner: line.winner, net: Object.fromEntries(net) };
  });
  return { ...match, deals };
}

/**
 * State in these deals what was so at the table, so that they are paid as they were.
 * @param {SavedMatch} match @param {Line[]} played @param {"dealer" | "duanma"} what
 * @returns {SavedMatch}
 */
export function pinned(match, played, what) {
  const was = new Map(played.map((line) => [line.id, line[what]]));
  const deals = match.deals.map((entry) =>
    was.has(entry.id) ? { ...entry, [what]: was.get(entry.id), as_played: true } : entry,
  );
  return { ...match, deals };
}

/** Each player's chips after a change, less those before it. @param {MatchAnswer} before @param {MatchAnswer} after */
export function difference(before, after) {
  const [had, has] = [before, after].map((answer) => new Map(Object.entries(answer.chips)));
  const names = after.players.filter((name) => had.has(name));
  return Object.fromEntries(
    names.map((name) => [name, (has.get(name) ?? 0) - (had.get(name) ?? 0)]),
  );
}

// What "as paid" writes into a match. Each entry remembers what it replaced, in `as_entered`, so
// that it can be shown, cleared and worked out again. All pure.

/** @import { Entry, Line } from "../api/types.js" */
/** @import { SavedMatch } from "../store/format.js" */

/** @param {unknown} a @param {unknown} b */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @param {Record<string, any>} fields @returns {any} */
const withoutNulls = (fields) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => (value ?? null) !== null));

/** An earlier release marked such an entry, but did not say what it had replaced.
 * @param {Entry} entry @returns {Record<string, unknown>}
 */
export const replacedIn = (entry) =>
  entry.as_entered ?? (entry.as_played ? { dealer: null, duanma: null, as_played: null } : {});

/** @param {Entry} entry @param {"dealer" | "duanma"} what */
export const isKept = (entry, what) => what in entry && what in replacedIn(entry);

/** Is it kept as only what each won or lost? @param {Entry} entry */
export const isReduced = (entry) => "seats" in replacedIn(entry);

/** @param {Entry} entry @param {Record<string, unknown>} changes Null removes a field. @returns {Entry} */
export function restated(entry, changes) {
  const changed = Object.keys(changes).filter((key) => !same(entry[key] ?? null, changes[key]));
  if (!changed.length) return entry;
  const replaced = Object.fromEntries(changed.map((key) => [key, entry[key] ?? null]));
  return withoutNulls({ ...entry, ...changes, as_entered: { ...replaced, ...replacedIn(entry) } });
}

/** As its user entered it. @param {Entry} entry @returns {Entry} */
export const released = (entry) =>
  withoutNulls({ ...entry, ...replacedIn(entry), as_entered: null });

/** @param {SavedMatch} match @param {{id: unknown}[]} later Which entries. @returns {SavedMatch} */
export function asEntered({ next_dealer, next_duanma, ...match }, later) {
  const ids = new Set(later.map(({ id }) => id));
  return { ...match, deals: match.deals.map((one) => (ids.has(one.id) ? released(one) : one)) };
}

/** A corrected entry goes on keeping what its user has left alone.
 * @param {Entry} entry @param {Entry} original @returns {Entry}
 */
export function stillKept(entry, original) {
  const all = Object.entries(original.as_entered);
  const left = all.filter(([key]) => same(entry[key], original[key]));
  const isWhole = isReduced(original)
    ? left.length === all.length
    : left.some(([key]) => key in entry);
  return isWhole ? { ...entry, as_entered: Object.fromEntries(left) } : entry;
}

/** @param {Entry} entry @param {string} dealer */
export const dealtBy = (entry, dealer) =>
  entry.dealer === dealer ? entry : restated(entry, { dealer, as_played: true });

/** @param {SavedMatch} match @param {Line[]} played @param {(entry: Entry, line: Line) => Entry} change */
function withEach(match, played, change) {
  const lines = new Map(played.map((line) => [line.id, line]));
  const deals = match.deals.map((entry) => {
    const line = lines.get(entry.id);
    return line ? change(entry, line) : entry;
  });
  return { ...match, deals };
}

/**
 * State in these deals what was so at the table, so that they are paid as they were.
 * @param {SavedMatch} match @param {Line[]} played @param {"dealer" | "duanma"} what
 */
export const pinned = (match, played, what) =>
  withEach(match, played, (entry, { dealer, duanma }) =>
    what === "dealer" ? dealtBy(entry, dealer) : restated(entry, { duanma }),
  );

/** @param {Line} line */
export const paidIn = (line) =>
  Object.entries(line.net)
    .filter(([, chips]) => chips)
    .sort();

/**
 * Keep these deals as just what each won or lost, which no seating and no rule can alter.
 * @param {SavedMatch} match @param {Line[]} played
 */
export const asResults = (match, played) =>
  withEach(match, played, (entry, line) => {
    const { id, note, as_entered, ...fields } = entry;
    const [gone, net] = [Object.keys(fields).map((key) => [key, null]), paidIn(line)];
    const result = net.length
      ? { type: "result", winner: line.winner, net: Object.fromEntries(net) }
      : { draw: true };
    return restated(entry, { ...Object.fromEntries(gone), ...result });
  });

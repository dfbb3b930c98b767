// Which matches and sheets a season counts, and which names are one player's. All pure.

/**
 * @typedef {Pick<import("../store/preferences.js").Preferences, "season" | "seasonWithout">} Ticks
 * @typedef {{id: string, family: string, empty?: boolean, changed?: string, entries?: number}} Pickable Copies of a match are one family.
 */

/** @param {Ticks} ticks @param {string} id */
export function isTicked({ season = [], seasonWithout }, id) {
  return seasonWithout ? !seasonWithout.includes(id) : season.includes(id);
}

/** One of each family counts: of those that are ticked, the one that was changed last. @template {Pickable} T @param {T[]} all @param {Ticks} ticks */
export function counted(all, ticks) {
  const ticked = all.filter(({ id, empty }) => isTicked(ticks, id) && !empty);
  return ticked.filter((one) => latest(ticked, one.family) === one);
}

/** Where no time says which copy is the later, it is the longer, or else the `usual` one.
 * @template {Pickable} T @param {T[]} all @param {string} family
 */
export function latest(all, family, usual = family) {
  const time = (/** @type {T} */ one) => Date.parse(one.changed ?? "") || 0;
  const rank = (/** @type {T} */ one) => 2 * (one.entries ?? 0) + Number(one.id === usual);
  const copies = all.filter((one) => one.family === family);
  return copies.sort((a, b) => time(b) - time(a) || rank(b) - rank(a))[0];
}

/** Ticking one of a family unticks the rest. @param {Pickable[]} all @param {Ticks} ticks @param {string} id @param {boolean} on @returns {Ticks} */
export function ticking(all, { season = [], seasonWithout }, id, on) {
  const family = all.find((one) => one.id === id)?.family;
  const relatives = all.filter((one) => one.family === family).map((one) => one.id);
  const rest = (seasonWithout ?? season).filter((other) => !relatives.includes(other));
  if (!seasonWithout) return { season: on ? [...rest, id] : rest };
  return { seasonWithout: [...rest, ...relatives.filter((other) => !on || other !== id)] };
}

/** @param {boolean} on @returns {Ticks} */
export const tickingAll = (on) => ({ season: [], seasonWithout: on ? [] : undefined });

/**
 * After an export of everything is imported, whatever was ticked in either place is ticked.
 * @param {Ticks} here @param {string[]} known The ids that were here before.
 * @param {Ticks} theirs @param {string[][]} imported Each id in the export, with the id that it has here.
 * @returns {Ticks}
 */
export function merged(here, known, theirs, imported) {
  const all = [...new Set([...known, ...imported.map(([, id]) => id)])];
  const season = [
    ...known.filter((id) => isTicked(here, id)),
    ...imported.filter(([was]) => isTicked(theirs, was)).map(([, id]) => id),
  ];
  const countsLaterOnes = here.seasonWithout || (theirs.seasonWithout && !here.season?.length);
  if (!countsLaterOnes) return { season, seasonWithout: undefined };
  return { season: [], seasonWithout: all.filter((id) => !season.includes(id)) };
}

/**
 * Whatever led to the name that goes now leads to the one that stays. Where the two were joined the
 * other way round, this join holds, so no name ever leads back to itself.
 * @param {Record<string, string>} aliases @param {string[]} join The name that goes, and the other.
 * @returns {Record<string, string>}
 */
export function joined(aliases, [alias, name]) {
  const leadsTo = new Map(Object.entries(aliases)).get(name) ?? alias;
  const stays = leadsTo === alias ? name : leadsTo;
  const pairs = Object.entries(aliases).map(([from, to]) => [from, to === alias ? stays : to]);
  return Object.fromEntries([...pairs, [alias, stays]].filter(([from, to]) => from !== to));
}

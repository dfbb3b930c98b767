// Which matches and sheets a season counts. It is inferred afresh from what the user ticked. All pure.

/**
 * @typedef {Pick<import("../store/preferences.js").Preferences, "season" | "seasonWithout">} Ticks
 * @typedef {{id: string, family: string, empty?: boolean}} Pickable Copies of a match are one family.
 */

/** @param {Ticks} ticks @param {string} id */
export function isTicked({ season = [], seasonWithout }, id) {
  return seasonWithout ? !seasonWithout.includes(id) : season.includes(id);
}

/** One of each family counts: the original, if it is ticked. @template {Pickable} T @param {T[]} all @param {Ticks} ticks */
export function counted(all, ticks) {
  const ticked = all.filter(({ id, empty }) => isTicked(ticks, id) && !empty);
  const chosen = (/** @type {string} */ family) =>
    ticked.find(({ id }) => id === family) ?? ticked.find((other) => other.family === family);
  return ticked.filter((one) => chosen(one.family) === one);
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

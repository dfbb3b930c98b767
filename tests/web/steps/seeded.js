// A seeded generator (Park and Miller's), so that a walk that fails can be walked again.
export function seeded(seed) {
  let state = seed * 7919 + 1;
  const below = (count) => (state = (state * 48271) % 2147483647) % count;
  return { below, pick: (items) => items[below(items.length)] };
}

/** What a fresh load of this state would have. */
export const reloaded = (state) => JSON.parse(JSON.stringify(state));

// For reading what was stored or linked, which may be anything.

/** Throws, so that the caller can say that it was unreadable. @param {unknown} condition @returns {asserts condition} */
export function expect(condition) {
  if (!condition) throw new TypeError("not in the form that was expected");
}

// Numbers as they are typed.

/** @param {string} typed Anything but digits is passed on, for the API to refuse. */
export function number(typed) {
  const plain = typed.replace(/[０-９－＋]/g, (sign) => sign.normalize("NFKC"));
  return /^[-+]?\d+$/.test(plain) ? Number(plain) : typed;
}

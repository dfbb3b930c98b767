// The browser's storage, which may be full, switched off, or hold anything at all.

/** @typedef {"localStorage" | "sessionStorage"} Area */

export const IS_STATIC = Boolean(document.getElementById("site"));
export const SHARED = "longgang";

/** What names this page's storage. Several clubs' static sites may share an origin, so each has its own. */
const folder = IS_STATIC ? new URL(".", location.href).pathname : "/";
export const SPACE = folder === "/" ? SHARED : `${SHARED}@${folder}`;

/** @param {string} key @param {Area} area */
export function read(key, area = "localStorage") {
  try {
    return window[area].getItem(`${SPACE}.${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} key @param {string | null} text Null removes it. @param {Area} area
 * @returns {boolean} Whether it was stored.
 */
export function write(key, text, area = "localStorage") {
  try {
    if (text === null) window[area].removeItem(`${SPACE}.${key}`);
    else window[area].setItem(`${SPACE}.${key}`, text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} prefix @param {Area} area */
export function keysAfter(prefix, area = "localStorage") {
  const start = `${SPACE}.${prefix}`;
  try {
    const keys = Object.keys(window[area]).filter((key) => key.startsWith(start));
    return keys.map((key) => key.slice(start.length));
  } catch {
    return [];
  }
}

/** @param {string | null} text @returns {any} Null if it is not JSON. */
export function parsed(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return null;
  }
}

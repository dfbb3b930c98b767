// Chinese or English: the user's choice, or else the browser's.

import { preferences } from "../store/preferences.js";
import { STRINGS } from "./strings.js";

/** @typedef {keyof typeof STRINGS} Key */

export let language = "";

export function chooseLanguage() {
  const wanted = [preferences().language, ...navigator.languages].map((tag) =>
    `${tag}`.slice(0, 2),
  );
  language = wanted.find((tag) => tag === "zh" || tag === "en") ?? "en";
  document.documentElement.lang = language === "zh" ? "zh-CN" : "en";
}

/** @param {Key} key @param {Record<string, string | number>} values */
export function t(key, values = {}) {
  const text = STRINGS[key][language === "zh" ? 1 : 0];
  return text.replace(/\{(\w+)\}/g, (whole, name) => `${values[name] ?? whole}`);
}

/** A code from the API, in words where the page has them. @param {string} code */
export function word(code) {
  return code in STRINGS ? t(/** @type {Key} */ (code)) : code;
}

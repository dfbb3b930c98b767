// Rules as text for a link, as in `cap-400.tai-half_flush-2`. Only what differs is written.
import { expect } from "../store/expect.js";
import { changedRules, completed, flat, isOffered } from "./house-rules.js";

/** @import { Rules } from "../api/types.js" */

/** @param {Rules} rules */
export function rulesText(rules) {
  const pairs = changedRules(rules).map(({ name, code, switch: on }) =>
    rules[name] === on ? `${code}-true` : `${name.replace(".", "-")}-${rules[name]}`,
  );
  return pairs.join(".");
}

/** Throws if it is damaged. @param {string} text */
export function rulesFrom(text) {
  const pairs = text
    .split(".")
    .filter(Boolean)
    .map((pair) => {
      const parts = pair.split("-");
      const word = `${parts.pop()}`;
      return [parts.join("."), /^(\d+|true|false)$/.test(word) ? JSON.parse(word) : word];
    });
  const given = flat(Object.fromEntries(pairs));
  expect(Object.entries(given).every(([name, value]) => isOffered(name, value)));
  return completed(given);
}

/** A link ends with `end`, so one that a chat has cut short is noticed. @param {Record<string, string>} fields */
export function linkOf(fields) {
  return `${new URLSearchParams(Object.entries(fields).filter(([, value]) => value))}&end=1`;
}

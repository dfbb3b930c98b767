// A saved match as a request to the API, and as a file.

import { call } from "./api.js";
import { download } from "./dialogs.js";
import { overDefaults } from "./house-rules.js";
import { language } from "./language.js";

/** @import { Save, SavedMatch } from "./saved-matches.js" */
/** @import { MatchAnswer } from "./types.js" */

/** @param {SavedMatch} match */
export function matchRequest({ players, starting_chips, rules, deals }) {
  return { players, starting_chips, rules: overDefaults(rules), deals };
}

/** @type {{key: string, answer: MatchAnswer}[]} */
let recent = [];

/**
 * The last few answers are kept, so that recording or cancelling a deal needs no new request.
 * @param {SavedMatch} match @returns {Promise<MatchAnswer>}
 */
export async function answerFor(match) {
  const request = matchRequest(match);
  const key = language + JSON.stringify(request);
  const answer = recent.find((kept) => kept.key === key)?.answer ?? (await call("match", request));
  recent = [{ key, answer }, ...recent.filter((kept) => kept.key !== key)].slice(0, 12);
  return answer;
}

/** @param {Save} save @param {string} extension */
export function fileName({ match }, extension) {
  if (!match) return `longgang-unreadable.${extension}`;
  const started = new Date(match.started);
  const local = new Date(started.getTime() - started.getTimezoneOffset() * 60_000);
  return `longgang-${local.toISOString().slice(0, 16).replace(/[T:]/g, "-")}.${extension}`;
}

/** @param {Save} save */
export function exportSave(save) {
  download(fileName(save, "json"), new Blob([save.text], { type: "application/json" }));
}

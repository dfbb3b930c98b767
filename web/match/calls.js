// A saved match as a request to the API, and as a file.

import { call } from "../api/client.js";
import { localTime } from "../store/format.js";
import { offerText } from "../ui/dialogs.js";
import { language, t } from "../words/language.js";

/** @import { MatchAnswer } from "../api/types.js" */
/** @import { Save, SavedMatch } from "../store/format.js" */

/** Without the fields that another tool may have added. @param {SavedMatch} match */
export function matchRequest(match) {
  const {
    format,
    version,
    id,
    copy_of,
    title,
    players,
    starting_chips,
    starting_chips_by_player,
    rules,
    duanma,
    deals,
    next_dealer,
    next_duanma,
  } = match;
  const date = match.date ?? localTime(new Date(match.started)).slice(0, 10);
  return {
    format,
    version,
    id,
    copy_of,
    title,
    date,
    players,
    starting_chips,
    starting_chips_by_player,
    rules,
    duanma,
    deals,
    next_dealer,
    next_duanma,
  };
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

/** The end of its id tells it from a copy, or a match of the same minute. @param {Save} save */
export function fileName({ id, match }) {
  const name = match ? localTime(new Date(match.started)).slice(0, 16) : "unreadable";
  return `longgang-${name}-${id.slice(-4)}`.replace(/[^\w-]|T/g, "-");
}

/** @param {Save} save */
export const exportSave = (save) => offerText(t("export"), save.text, `${fileName(save)}.json`);

/** @param {SavedMatch} match */
export function matchName({ title, players, copy_of }) {
  const name = title || players.filter(Boolean).join(t("comma"));
  return copy_of ? t("aCopy", { name }) : name;
}

/** @param {SavedMatch} match */
export function matchFacts({ started, deals }) {
  const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
  const when = new Date(started).toLocaleString(document.documentElement.lang, style);
  return t("savedFacts", { when, count: deals.length });
}

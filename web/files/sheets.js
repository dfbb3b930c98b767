// Import a sheet, perhaps in place of an earlier version of it.
import { call } from "../api/client.js";
import { Refused } from "../api/errors.js";
import { ticking } from "../season/picks.js";
import { fingerprint } from "../store/format.js";
import { prefer, preferences } from "../store/preferences.js";
import { allSheets, discardSheet, storeSheet } from "../store/sheets.js";
import { answer, choose } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t } from "../words/language.js";
import { reviewSheet } from "./sheet-review.js";

/** @import { SeasonAnswer } from "../api/types.js" */
/** @import { SavedSheet } from "../store/sheets.js" */

/** @param {SeasonAnswer} season */
const eveningsOf = ({ matches }) =>
  matches.map(({ date, standings }) =>
    JSON.stringify([date, standings.map(({ player, net }) => [player, net]).sort()]),
  );

/** A file of the same name, or text that has only been added to. @param {SavedSheet} old @param {SavedSheet} sheet */
function isEarlierVersion({ name, source }, sheet) {
  if (source.file) return Boolean(sheet.source.file) && name === sheet.name;
  return Boolean(source.sheet && sheet.source.sheet?.startsWith(source.sheet.trimEnd()));
}

/** @param {SavedSheet} old @param {SeasonAnswer} season The new one's. @returns {Promise<string>} */
async function replaceOrKeep(old, season) {
  const theirs = await call("season", { matches: [old.source] }).then(eveningsOf, (error) =>
    error instanceof Refused ? null : Promise.reject(error),
  );
  const evenings = eveningsOf(season);
  const count = theirs?.filter((evening) => !evenings.includes(evening)).length;
  const key = count === undefined ? "earlierUnread" : count ? "earlierLost" : "earlierCovered";
  const said = [t(key, { name: old.name, count: count ?? 0 }), t("bothSheets")];
  const ways = [answer("replace", t("replace"), "danger"), answer("both", t("keepBoth"))];
  return choose(
    t("replaceSheet"),
    said.map((text) => h("p", {}, text)),
    ways,
  );
}

/** @param {string} name @param {SavedSheet["source"]} given @returns {Promise<import("./importing.js").Imported>} */
export async function importSheet(name, given) {
  const [id, earlier] = [fingerprint(`${given.file ?? given.sheet}`), await allSheets()];
  const count = () => prefer(ticking([{ id, family: id }], preferences(), id, true));
  if (earlier.some((sheet) => sheet.id === id)) {
    count();
    return { said: t("alreadyHere") };
  }
  /** @type {SavedSheet} */
  const sheet = { version: 2, id, name, added: new Date().toISOString(), source: given };
  const old = earlier.find((one) => isEarlierVersion(one, sheet));
  const hasAnswers = old && Object.keys(old.source).length > 1;
  const { source, season } = await reviewSheet(
    { ...sheet, source: { ...old?.source, ...given } },
    hasAnswers ? t("answersKept") : undefined,
  );
  const way = season && (old ? await replaceOrKeep(old, season) : "both");
  if (!way) return { said: t("notImported"), failed: true, text: source.sheet };
  await storeSheet({ ...sheet, source });
  count();
  if (old && way === "replace") await discardSheet(old.id);
  return { said: t(way === "replace" ? "sheetReplaced" : "sheetImported") };
}

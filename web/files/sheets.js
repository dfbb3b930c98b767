// Import a sheet, perhaps in place of an earlier version of it.
import { call } from "../api/client.js";
import { ticking } from "../season/picks.js";
import { fingerprint } from "../store/format.js";
import { prefer, preferences } from "../store/preferences.js";
import { allSheets, discardSheet } from "../store/sheets.js";
import { answer, choose } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t } from "../words/language.js";
import { reviewSheet } from "./sheet-review.js";

/** @import { SeasonAnswer } from "../api/types.js" */
/** @import { SavedSheet } from "../store/sheets.js" */

/** Besides any of the same name, so many of the latest are compared with a new sheet. */
const RECENT = 3;

/** @param {SeasonAnswer} season */
const eveningsOf = ({ matches }) =>
  matches.map(({ date, standings }) =>
    JSON.stringify([date, standings.map(({ player, net }) => [player, net]).sort()]),
  );

/** @param {SavedSheet} sheet @param {SeasonAnswer} season Its own. @param {SavedSheet[]} earlier */
async function replaceEarlier(sheet, season, earlier) {
  const isNamesake = (/** @type {SavedSheet} */ { name, source }) =>
    source.file && name === sheet.name;
  const evenings = eveningsOf(season);
  let replaced = false;
  for (const old of earlier.filter((one, at) => at < RECENT || isNamesake(one))) {
    const theirs = await call("season", { matches: [old.source] }).then(eveningsOf, () => []);
    const count = theirs.filter((evening) => evenings.includes(evening)).length;
    if (!count && !isNamesake(old)) continue;
    const said = h("p", {}, t("sheetOverlaps", { name: old.name, count, of: theirs.length }));
    const ways = [answer("replace", t("replace"), "danger"), answer("both", t("keepBoth"))];
    if ((await choose(t("replaceSheet"), said, ways)) !== "replace") continue;
    await discardSheet(old.id);
    replaced = true;
  }
  return replaced;
}

/** @param {string} name @param {SavedSheet["source"]} source @returns {Promise<import("./importing.js").Imported>} */
export async function importSheet(name, source) {
  const [id, earlier] = [fingerprint(`${source.file ?? source.sheet}`), await allSheets()];
  const count = () => prefer(ticking([{ id, family: id }], preferences(), id, true));
  if (earlier.some((sheet) => sheet.id === id)) {
    count();
    return { said: t("alreadyHere") };
  }
  /** @type {SavedSheet} */
  const sheet = { version: 1, id, name, added: new Date().toISOString(), source };
  const season = await reviewSheet(sheet);
  if (!season) return { said: t("notImported"), failed: true };
  count();
  const replaced = await replaceEarlier(sheet, season, earlier);
  return { said: t(replaced ? "sheetReplaced" : "sheetImported") };
}

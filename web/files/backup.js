// Everything that this browser holds, as one file, so that moving to a new phone is one step.
import { joined, merged } from "../season/picks.js";
import { isObject, localTime, openText } from "../store/format.js";
import { prefer, preferences } from "../store/preferences.js";
import { allSaves, storeText } from "../store/saves.js";
import { allSheets, isSheet, storeSheet } from "../store/sheets.js";
import { ask, offerText } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t } from "../words/language.js";
import { keepMatch } from "./matches.js";

/** @import { SavedSheet } from "../store/sheets.js" */
/** @import { Imported } from "./importing.js" */

export const BACKUP = "longgang-backup";
const VERSION = 2;

/** Each match goes as its stored text, so one that cannot be opened is carried too. The key stays behind. */
export async function exportEverything() {
  const [saves, sheets] = await Promise.all([allSaves(), allSheets()]);
  const { rules, aliases, season, seasonWithout, seasonHeading } = preferences();
  const matches = saves.map(({ id, text }) => ({ id, text }));
  const backup = {
    format: BACKUP,
    version: VERSION,
    matches,
    sheets,
    rules,
    aliases,
    season,
    seasonWithout,
    seasonHeading,
  };
  const name = `longgang-all-${localTime(new Date()).replace(/[T:]/g, "-")}.json`;
  offerText(t("exportAll"), JSON.stringify(backup), name);
}

/**
 * An export, or null. It skips the API, since it may be more than a request
 * can hold.
 * @param {Blob} file
 */
export async function ownBackup(file) {
  if (!/^\s*\{/.test(await file.slice(0, 100).text())) return null;
  const value = await new Response(file).json().catch(() => null);
  return value?.format === BACKUP ? value : null;
}

/** @param {unknown} items @param {(item: any) => boolean} isGood */
const isListOf = (items, isGood) => Array.isArray(items) && items.every(isGood);

/** @param {any} backup */
function isWhole({
  version,
  matches,
  sheets,
  rules = {},
  aliases = {},
  season = [],
  seasonWithout = [],
  seasonHeading = {},
}) {
  const isText = (/** @type {unknown} */ value) => typeof value === "string";
  return (
    [1, VERSION].includes(version) &&
    isListOf(matches, (save) => isText(save?.id) && isText(save.text)) &&
    isListOf(sheets, isSheet) &&
    [rules, aliases, seasonHeading].every(isObject) &&
    [season, seasonWithout, Object.values(aliases)].every((texts) => isListOf(texts, isText))
  );
}

/** What this browser has already chosen stays, but for its rules, about which it asks.
 * @param {any} backup @param {string[]} known @param {string[][]} imported
 */
async function takeChoices({ rules = {}, aliases = {}, seasonHeading, ...ticks }, known, imported) {
  const here = preferences();
  const has = (/** @type {object} */ chosen = {}) => Object.keys(chosen).length > 0;
  const differ = has(here.rules) && JSON.stringify(here.rules) !== JSON.stringify(rules);
  const replace =
    has(rules) &&
    (!differ || (await ask(t("houseRules"), h("p", {}, t("backupRules")), t("replace"))));
  const joins = [aliases, here.aliases ?? {}].flatMap(Object.entries);
  return prefer({
    ...merged(here, known, ticks, imported),
    rules: replace ? rules : here.rules,
    aliases: joins.reduce(joined, {}),
    seasonHeading: here.seasonHeading ?? seasonHeading,
  });
}

/** Where a sheet is here with other answers, the user says which hold.
 * @param {SavedSheet} sheet @param {SavedSheet[]} sheets
 */
async function isTaken({ id, name, source }, sheets) {
  const here = sheets.find((one) => one.id === id);
  if (!here || JSON.stringify(here.source) === JSON.stringify(source)) return true;
  return ask(name, h("p", {}, t("otherAnswers")), t("replace"));
}

/** @param {any} backup @returns {Promise<Imported>} */
export async function importBackup(backup) {
  if (!isWhole(backup))
    return { said: t(backup.version > VERSION ? "newerSave" : "badFile"), failed: true };
  const saves = await allSaves();
  const imported = [];
  for (const { id, text } of backup.matches) {
    const { match } = openText(text);
    const own = match
      ? (await keepMatch(match, saves)).matchId
      : (await storeText(id, text)) === "saved" && id;
    if (own) imported.push([id, own]);
  }
  const matches = imported.length;
  const sheets = await allSheets();
  const known = [...saves, ...sheets].map(({ id }) => id);
  let taken = 0;
  for (const sheet of backup.sheets) {
    if (await isTaken(sheet, sheets)) {
      await storeSheet(sheet);
      taken++;
    }
    imported.push([sheet.id, sheet.id]);
  }
  if (!(await takeChoices(backup, known, imported)))
    return { said: t("notRemembered"), failed: true };
  return {
    said: t("backupImported", { matches, of: backup.matches.length, sheets: taken }),
  };
}

// Everything that this browser holds, as one file, so that moving to a new phone is one step.
import { isObject, localTime, openText } from "../store/format.js";
import { prefer, preferences } from "../store/preferences.js";
import { allSaves, storeText } from "../store/saves.js";
import { allSheets, isSheet, storeSheet } from "../store/sheets.js";
import { ask, offerText } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t } from "../words/language.js";
import { keepMatch } from "./matches.js";

/** @import { Imported } from "./importing.js" */

export const BACKUP = "longgang-backup";
const VERSION = 1;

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
 * An export just as it was written, or null. It skips the API, since it may be more than a request
 * can hold.
 * @param {Blob} file
 */
export async function ownBackup(file) {
  const start = `{"format":"${BACKUP}"`;
  if ((await file.slice(0, start.length).text()) !== start) return null;
  return new Response(file).json().catch(() => null);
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
    version === VERSION &&
    isListOf(matches, (save) => isText(save?.id) && isText(save.text)) &&
    isListOf(sheets, isSheet) &&
    [rules, aliases, seasonHeading].every(isObject) &&
    [season, seasonWithout, Object.values(aliases)].every((texts) => isListOf(texts, isText))
  );
}

/** What this browser has already chosen stays, but for its rules, about which it asks. @param {any} backup */
async function takeChoices({ rules = {}, aliases, season, seasonWithout, seasonHeading }) {
  const here = preferences();
  const has = (/** @type {object} */ chosen = {}) => Object.keys(chosen).length > 0;
  const differ = has(here.rules) && JSON.stringify(here.rules) !== JSON.stringify(rules);
  const replace =
    has(rules) &&
    (!differ || (await ask(t("houseRules"), h("p", {}, t("backupRules")), t("replace"))));
  const picks =
    here.seasonWithout || here.season
      ? { season: [...(here.season ?? []), ...(season ?? [])] }
      : { season, seasonWithout };
  return prefer({
    ...picks,
    rules: replace ? rules : here.rules,
    aliases: { ...aliases, ...here.aliases },
    seasonHeading: here.seasonHeading ?? seasonHeading,
  });
}

/** @param {any} backup @returns {Promise<Imported>} */
export async function importBackup(backup) {
  if (!isWhole(backup))
    return { said: t(backup.version > VERSION ? "newerSave" : "badFile"), failed: true };
  const saves = await allSaves();
  let matches = 0;
  for (const { id, text } of backup.matches) {
    const { match } = openText(text);
    if (match) matches += (await keepMatch(match, saves)).matchId ? 1 : 0;
    else matches += (await storeText(id, text)) === "saved" ? 1 : 0;
  }
  const here = (await allSheets()).map((sheet) => sheet.id);
  for (const sheet of backup.sheets) if (!here.includes(sheet.id)) await storeSheet(sheet);
  if (!(await takeChoices(backup))) return { said: t("notRemembered"), failed: true };
  return {
    said: t("backupImported", { matches, of: backup.matches.length, sheets: backup.sheets.length }),
  };
}

// Import a saved match, or any request for a match.
import { call } from "../api/client.js";
import { Refused } from "../api/errors.js";
import { answerFor, matchFacts, matchName } from "../match/calls.js";
import { completed, forSaving } from "../rules/house-rules.js";
import {
  alike,
  copyOf,
  current,
  fingerprint,
  isFingerprint,
  openText,
  VERSION,
} from "../store/format.js";
import { allSaves, store } from "../store/saves.js";
import { answer, choose } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t } from "../words/language.js";

/** @import { Entry } from "../api/types.js" */
/** @import { Save, SavedMatch } from "../store/format.js" */
/** @import { Imported } from "./importing.js" */

/** The same request always gets the same id, so it is not imported twice. @param {any} request @returns {Promise<SavedMatch>} */
async function savedFrom(request) {
  const { match } = await call("match/plain", request);
  await call("match", match);
  const ids = new Set(match.deals.map((/** @type {Entry} */ entry) => `${entry.id ?? ""}`));
  const usable = ids.size === match.deals.length && !ids.has("");
  const day = match.date?.slice(0, 10);
  return current({
    format: "longgang-match",
    version: VERSION,
    ...match,
    id: match.id ?? fingerprint(JSON.stringify(match)),
    started: (day ? new Date(`${day}T00:00`) : new Date()).toISOString(),
    rules: forSaving(completed(match.rules)),
    deals: match.deals.map((/** @type {Entry} */ entry, /** @type {number} */ at) => ({
      ...entry,
      id: `${usable ? entry.id : at + 1}`,
    })),
  });
}

/** A request with no id may be one that was imported before, and has been added to since.
 * @param {SavedMatch} match @param {Save} save
 */
function mayContinue(match, { match: earlier }) {
  const beginning = (/** @type {SavedMatch} */ { players, date, deals }) =>
    JSON.stringify([players, date, earlier?.deals.length && { ...deals[0], id: 0 }]);
  return earlier && isFingerprint(earlier.id) && beginning(earlier) === beginning(match);
}

/** @param {SavedMatch} match @param {Save} other With its id, or with its beginning. */
function askWhich(match, other) {
  const isSure = other.id === match.id;
  const facts = [
    h("b", {}, matchName(match)),
    h("p", {}, t(isSure ? "importDiffers" : "importContinues")),
    h(
      "p",
      {},
      t("labelled", {
        label: t("oneHere"),
        value: other.match ? matchFacts(other.match) : t("unreadable"),
      }),
    ),
    h("p", {}, t("labelled", { label: t("oneInFile"), value: matchFacts(match) })),
  ];
  return choose(t("importFile"), facts, [
    answer("replace", t("replace"), "danger"),
    isSure ? answer("both", t("keepBoth")) : answer("new", t("anotherMatch")),
  ]);
}

/**
 * @param {SavedMatch} match @param {Save[]} [known] What is stored, where many are kept in a row.
 * @returns {Promise<Imported>}
 */
export async function keepMatch(match, known) {
  const saves = known ?? (await allSaves());
  const isUnnamed = !known && isFingerprint(match.id);
  const twin = saves.find(
    (save) => save.match && alike(save.match, isUnnamed ? { ...match, id: save.id } : match),
  );
  if (twin) return { said: t("alreadyHere"), matchId: twin.id };
  const other =
    saves.find((save) => save.id === match.id) ??
    saves.find((save) => isUnnamed && mayContinue(match, save));
  const way = other ? await askWhich(match, other) : "new";
  const id = way === "replace" && other ? other.id : match.id;
  const kept = way === "both" ? copyOf(match) : { ...match, id };
  const saved = way && (await store(kept, way === "replace" ? other?.text : undefined)) === "saved";
  if (!saved) return { said: t("notImported"), failed: true };
  return {
    said: t(way === "new" ? "imported" : way === "both" ? "importedCopy" : "replaced"),
    matchId: kept.id,
  };
}

/** A saved match with faults is kept, since only here can they be mended. @param {string} text @returns {Promise<Imported>} */
export async function importMatch(text) {
  const [{ match, newer }, request] = [openText(text), JSON.parse(text)];
  if (newer || !request?.players) return { said: t(newer ? "newerSave" : "badFile"), failed: true };
  if (!match) return keepMatch(await savedFrom(request));
  const isRefusal = (/** @type {unknown} */ error) =>
    error instanceof Refused ? error : Promise.reject(error);
  const checked = await answerFor(match).catch(isRefusal);
  if (!(checked instanceof Refused)) return keepMatch(match);
  // Its tiles may be numbers, which a saved match never has.
  const plain = await savedFrom(request).catch(isRefusal);
  if (!(plain instanceof Refused)) return keepMatch(plain);
  const { matchId, said } = await keepMatch(match);
  return {
    said: matchId ? t("keptWithFaults", { fault: checked.message }) : said,
    matchId,
    failed: true,
  };
}

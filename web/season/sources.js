// The stored matches and sheets that a season can count, and the list in which they are ticked.
import { attempt } from "../api/client.js";
import { reviewSheet } from "../files/sheet-review.js";
import { matchFacts, matchName, matchRequest } from "../match/calls.js";
import { allSaves } from "../store/saves.js";
import { allSheets, discardSheet, storeSheet } from "../store/sheets.js";
import { toggle } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { button, h, row, stack } from "../ui/dom.js";
import { t } from "../words/language.js";

/** @import { SavedSheet } from "../store/sheets.js" */
/** @typedef {import("./picks.js").Pickable & {label: string, request: object, sheet?: SavedSheet}} Source */

/** The oldest first, and the ids of matches that cannot be opened. */
export async function loadSources() {
  const [saves, sheets] = await Promise.all([allSaves(), allSheets()]);
  const fromSheets = sheets.reverse().map((sheet) => {
    const added = new Date(sheet.added).toLocaleDateString(document.documentElement.lang, {
      dateStyle: "medium",
    });
    const label = t("sheetFacts", { name: sheet.name.slice(0, 100), added });
    return { id: sheet.id, family: sheet.id, label, request: sheet.source, sheet };
  });
  const fromMatches = saves
    .flatMap((save) => save.match ?? [])
    .reverse()
    .map((match) => ({
      id: match.id,
      family: match.copy_of ?? match.id,
      changed: match.changed,
      entries: match.deals.length,
      empty: !match.deals.some(({ type = "deal" }) => type !== "seating" && type !== "rebuy"),
      label: `${matchName(match)} · ${matchFacts(match)}`,
      request: matchRequest(match),
    }));
  /** @type {Map<string, number>} */
  const seen = new Map();
  /** @type {Source[]} */
  const sources = [...fromSheets, ...fromMatches].map((source) => {
    const count = (seen.get(source.label) ?? 0) + 1;
    seen.set(source.label, count);
    return count > 1 ? { ...source, label: `${source.label} (${count})` } : source;
  });
  return { sources, damaged: saves.filter((save) => !save.match).map((save) => save.id) };
}

/** @param {SavedSheet} sheet */
function sheetButtons(sheet) {
  const status = h("div");
  async function review() {
    const { source, season } = await reviewSheet(sheet);
    if (season) await storeSheet({ ...sheet, source });
  }
  async function remove() {
    const warning = h("p", {}, t("deleteWarning", { names: sheet.name }));
    if (await ask(t("deleteSheet"), warning, t("delete"))) await discardSheet(sheet.id);
  }
  return [
    row(
      button(t("howReadButton"), () => attempt(status, review)),
      button(t("delete"), () => attempt(status, remove)),
    ),
    status,
  ];
}

/** @param {Source} source @param {(on: boolean) => void} tick */
export function sourceRow({ id, label, empty, sheet }, tick) {
  const box = toggle(label, false, tick);
  Object.assign(/** @type {HTMLInputElement} */ (box.firstElementChild), {
    value: id,
    disabled: Boolean(empty),
  });
  return stack(box, sheet && sheetButtons(sheet));
}

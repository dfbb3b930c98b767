// A club's own sheets, kept as they came.
import { settled, transactionsOn } from "./database.js";
import { SPACE } from "./local.js";
import { announce, SHEETS } from "./watch.js";

/**
 * @typedef {object} SavedSheet
 * @property {1 | 2} version Version 1 had fewer options.
 * @property {string} id
 * @property {string} name
 * @property {string} added An ISO 8601 time.
 * @property {import("../api/types.js").Schemas["SheetSource"]} source With how it is to be read.
 */

const inTransaction = transactionsOn(`${SPACE}-sheets`, "sheets");

/** @param {any} value @returns {value is SavedSheet} */
export function isSheet(value) {
  const texts = [value?.id, value?.name, value?.added, value?.source?.file ?? value?.source?.sheet];
  return [1, 2].includes(value?.version) && texts.every((text) => typeof text === "string");
}

/** The newest first. */
export async function allSheets() {
  const kept = await inTransaction("readonly", (sheets) => settled(sheets.getAll()));
  return kept.filter(isSheet).sort((a, b) => b.added.localeCompare(a.added));
}

/** @param {SavedSheet} sheet */
export async function storeSheet(sheet) {
  await inTransaction("readwrite", (sheets) =>
    settled(sheets.put({ ...sheet, version: 2 }, sheet.id)),
  );
  announce(SHEETS);
}

/** @param {string} id */
export async function discardSheet(id) {
  await inTransaction("readwrite", (sheets) => settled(sheets.delete(id)));
  announce(SHEETS);
}

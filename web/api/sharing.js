// A match or a season as a post for a chat, a sheet or a workbook.

import { download, offerText } from "../ui/dialogs.js";
import { t } from "../words/language.js";
import { call, failure } from "./client.js";

/** @typedef {"chat" | "csv" | "xlsx"} Format */

/**
 * @param {"match" | "season"} route @param {object} request @param {string} name Of a file.
 * @param {AbortSignal} signal @param {(failure: Element | null) => void} tell
 */
export function sharer(route, request, name, signal, tell) {
  return async function share(/** @type {Format} */ format) {
    try {
      const { text, file } = await call(`${route}/${format}`, request);
      if (signal.aborted) return;
      tell(null);
      if (format === "xlsx")
        download(
          `${name}.xlsx`,
          Uint8Array.from(atob(file), (c) => c.charCodeAt(0)),
        );
      else if (format === "csv") offerText(t("csv"), text, `${name}.csv`);
      else offerText(t("copyAsText"), text);
    } catch (error) {
      tell(failure(error, () => share(format), { byHand: true }));
    }
  };
}

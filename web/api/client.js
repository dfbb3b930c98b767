// Calls to the public API. No screen knows whether a server answers them, or a worker.
import { StorageFailed } from "../store/database.js";
import { note, notes } from "../ui/controls.js";
import { button, fill, stack } from "../ui/dom.js";
import { language, t } from "../words/language.js";
import { Refused, Stopped } from "./errors.js";
import { overHttp } from "./http.js";

/** @import { Schemas } from "./types.js" */
/** @typedef {(route: string, body: string | undefined, lang: string) => Promise<unknown>} Door */

const RETRY_MS = 3000;

let door = overHttp;
let pending = 0;

/** @param {Door} other */
export function useDoor(other) {
  door = other;
}

/**
 * The header shows that the page is waiting.
 * @param {string} route @param {object} [body] @returns {Promise<any>}
 */
export async function call(route, body, lang = language) {
  document.body.classList.toggle("waiting", ++pending > 0);
  try {
    return await door(route, body && JSON.stringify(body), lang);
  } finally {
    document.body.classList.toggle("waiting", --pending > 0);
  }
}

/**
 * A hand that is still being entered is usually refused. In a batch that is no HTTP error.
 * @param {object[]} hands @returns {Promise<Schemas["BatchResult"][]>}
 */
export async function tryScores(hands) {
  return (await call("score/batch", { hands })).results;
}

/** @param {StorageFailed} error @param {boolean} writing */
function storageFailure({ isFull }, writing) {
  if (isFull) return note(t("storageFull"), "fault");
  const said = `${writing ? t("notSaved") : ""}${t("storageClosed")}`;
  return note(
    said,
    "fault",
    button(t("reload"), () => location.reload()),
  );
}

/**
 * What to show for a failed call, or failed storage. While it is on the screen, it tries a lost
 * server again.
 * @param {unknown} error @param {() => unknown} retry
 * @param {{byHand?: boolean}} options `byHand` is for what must not happen unasked.
 */
export function failure(error, retry, { byHand = false } = {}) {
  if (error instanceof Refused) return stack(notes(error.faults, "fault"));
  if (error instanceof StorageFailed) return storageFailure(error, byHand);
  if (error instanceof Stopped) {
    const mend = () => {
      error.allowRetry();
      retry();
    };
    return note(error.message, "fault", button(error.remedy, mend));
  }
  const shown = note(t(byHand ? "unreachable" : "offline"), "fault", button(t("retry"), retry));
  if (!byHand) setTimeout(() => shown.isConnected && retry(), RETRY_MS);
  return shown;
}

/**
 * Do what a tap asked for. A failure is shown in `status`, with a button that tries again.
 * @param {HTMLElement} status @param {() => Promise<unknown>} work
 */
export async function attempt(status, work) {
  const again = () => attempt(status, work);
  fill(status);
  await work().catch((error) => fill(status, failure(error, again, { byHand: true })));
}

/** Answers can overtake each other. Each call gives a check: is it still the latest call? */
export function turns() {
  let latest = 0;
  return () => {
    const mine = ++latest;
    return () => mine === latest;
  };
}

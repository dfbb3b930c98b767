// Calls to the public API. URLs are relative to this file, so a path prefix works.

import { prefer, preferences } from "../store/preferences.js";
import { field, messageOf, note, textBox } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { button } from "../ui/dom.js";
import { language, t } from "../words/language.js";

/** @import { Finding, Schemas } from "./types.js" */

const PATIENCE_MS = 10_000;
const BYTES_A_MS = 50; // more patience for a long request
const RETRY_MS = 3000;
const BUSY_TRIES = 3;

/** The server read the request, and found faults in it. */
export class Refused extends Error {
  /** @param {Finding[]} faults */
  constructor(faults) {
    super(messageOf(faults[0]));
    this.faults = faults;
  }
}

class NeedsKey extends Error {}

/** @type {Promise<boolean> | null} Shared, so that several requests ask only once. */
let asking = null;
let declined = false;
let pending = 0;

async function askForKey() {
  let key = "";
  const attributes = { type: "password", required: true, pattern: "\\s*[!-~]+\\s*" };
  const box = textBox("", (text) => (key = text.trim()), attributes);
  const why = note(t(preferences().key ? "keyWrong" : "keyWhy"), "hint");
  declined = !(await ask(t("keyTitle"), [why, field(t("key"), box)], t("save")));
  if (!declined) prefer({ key });
  asking = null;
  return !declined;
}

/** @param {URL} url @param {string | undefined} body @returns {Promise<unknown>} */
async function exchange(url, body, tries = BUSY_TRIES) {
  const { key } = preferences();
  const abort = new AbortController();
  setTimeout(() => abort.abort(), PATIENCE_MS + (body?.length ?? 0) / BYTES_A_MS);
  const response = await fetch(url, {
    method: body ? "POST" : "GET",
    body,
    headers: key ? { Authorization: `Bearer ${key}` } : {},
    signal: abort.signal,
  });
  if (response.ok) return response.json();
  if (response.status === 401) {
    if (preferences().key !== key) return exchange(url, body);
    if (!declined) asking ??= askForKey();
    if (await asking) return exchange(url, body);
    throw new NeedsKey();
  }
  if (response.status === 503 && tries) {
    const seconds = Math.min(10, Number(response.headers.get("Retry-After")) || 1);
    await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
    return exchange(url, body, tries - 1);
  }
  if ([400, 413, 422].includes(response.status)) throw new Refused((await response.json()).errors);
  throw new Error(`HTTP ${response.status}`);
}

/**
 * The header shows that the page is waiting.
 * @param {string} route @param {object} [body] @returns {Promise<any>}
 */
export async function call(route, body, lang = language) {
  const url = new URL(`../../v1/${route}?lang=${lang}`, import.meta.url);
  document.body.classList.toggle("waiting", ++pending > 0);
  try {
    return await exchange(url, body && JSON.stringify(body));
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

/**
 * What to show for a failed call. While it is on the screen, it tries a lost server again.
 * @param {unknown} error @param {() => unknown} retry
 * @param {{byHand?: boolean}} options `byHand` is for what must not happen unasked.
 */
export function failure(error, retry, { byHand = false } = {}) {
  if (error instanceof Refused) return note(error.message, "fault");
  const keyless = error instanceof NeedsKey;
  const again = button(t(keyless ? "enterKey" : "retry"), () => {
    declined = false;
    retry();
  });
  const shown = note(t(keyless ? "keyWhy" : byHand ? "unreachable" : "offline"), "fault", again);
  if (!keyless && !byHand) setTimeout(() => shown.isConnected && retry(), RETRY_MS);
  return shown;
}

/** Answers can overtake each other. Each call gives a check: is it still the latest call? */
export function turns() {
  let latest = 0;
  return () => {
    const mine = ++latest;
    return () => mine === latest;
  };
}

// Calls to the public API. URLs are relative to this file, so a path prefix works.

import { field, note, textBox } from "./controls.js";
import { ask } from "./dialogs.js";
import { button } from "./dom.js";
import { language, t } from "./language.js";
import { prefer, preferences } from "./preferences.js";

/** @import { Finding, Score } from "./types.js" */

const PATIENCE_MS = 10_000;
const RETRY_MS = 3000;

/** The server read the request, and found faults in it. */
export class Refused extends Error {
  /** @param {Finding[]} faults */
  constructor(faults) {
    super(faults[0].message);
    this.faults = faults;
  }
}

class NeedsKey extends Error {}

/** @type {Promise<boolean> | null} Shared, so that several requests ask only once. */
let asking = null;
let declined = false;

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

/**
 * @param {string} route @param {object} [body] @param {string} [format]
 * @returns {Promise<Blob>}
 */
export async function send(route, body, format) {
  const url = new URL(`../v1/${route}`, import.meta.url);
  url.search = `lang=${language}${format ? `&format=${format}` : ""}`;
  const { key } = preferences();
  const abort = new AbortController();
  setTimeout(() => abort.abort(), PATIENCE_MS);
  const response = await fetch(url, {
    method: body ? "POST" : "GET",
    body: body && JSON.stringify(body),
    headers: key ? { Authorization: `Bearer ${key}` } : {},
    signal: abort.signal,
  });
  if (response.ok) return response.blob();
  if (response.status === 401) {
    if (preferences().key !== key) return send(route, body, format);
    if (!declined) asking ??= askForKey();
    if (await asking) return send(route, body, format);
    throw new NeedsKey();
  }
  if ([400, 413, 422].includes(response.status)) throw new Refused((await response.json()).errors);
  throw new Error(`HTTP ${response.status}`);
}

/** @param {string} route @param {object} [body] @returns {Promise<any>} */
export async function call(route, body) {
  return JSON.parse(await (await send(route, body)).text());
}

/**
 * A hand that is still being entered is usually refused. In a batch that is no HTTP error.
 * @param {object} request @returns {Promise<{score?: Score, problem?: {errors: Finding[]}}>}
 */
export async function tryScore(request) {
  return (await call("score/batch", { hands: [request] })).results[0];
}

/**
 * What to show for a failed call. While it is on the screen, it tries a lost server again.
 * @param {unknown} error @param {() => unknown} retry
 */
export function failure(error, retry) {
  if (error instanceof Refused) return note(error.message, "fault");
  const keyless = error instanceof NeedsKey;
  const again = button(t(keyless ? "enterKey" : "retry"), () => {
    declined = false;
    retry();
  });
  const shown = note(t(keyless ? "keyWhy" : "offline"), "fault", again);
  if (!keyless) setTimeout(() => shown.isConnected && retry(), RETRY_MS);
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

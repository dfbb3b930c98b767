// The API over HTTP. URLs are relative to this file, so a path prefix works.
import { prefer, preferences } from "../store/preferences.js";
import { field, note, textBox } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { t } from "../words/language.js";
import { Refused, Stopped } from "./errors.js";

const PATIENCE_MS = 10_000;
const BYTES_A_MS = 50; // A long request is given more patience.
const BUSY_TRIES = 3;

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
    throw new Stopped(t("keyWhy"), t("enterKey"), () => (declined = false));
  }
  if (response.status === 503 && tries) {
    const seconds = Math.min(10, Number(response.headers.get("Retry-After")) || 1);
    await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
    return exchange(url, body, tries - 1);
  }
  if ([400, 413, 422].includes(response.status)) throw new Refused((await response.json()).errors);
  throw new Error(`HTTP ${response.status}`);
}

/** @type {import("./client.js").Door} */
export function overHttp(route, body, lang) {
  return exchange(new URL(`../../v1/${route}?lang=${lang}`, import.meta.url), body);
}

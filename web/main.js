// The header, and which screen the address asks for.

import { failure } from "./api/client.js";
import { handScreen } from "./hand/screen.js";
import { listScreen } from "./match/list-screen.js";
import { linkTo } from "./match/new-match.js";
import { matchScreen } from "./match/screen.js";
import { loadRules } from "./rules/house-rules.js";
import { rulesScreen } from "./rules/screen.js";
import { seasonScreen } from "./season/screen.js";
import { prefer, preferences } from "./store/preferences.js";
import { loadSave, moveOldSaves } from "./store/saves.js";
import { loadTiles } from "./tiles/facts.js";
import { note } from "./ui/controls.js";
import { button, fill, focus, h, keepTypingInView, pane } from "./ui/dom.js";
import { ignoreDoubleTaps } from "./ui/taps.js";
import { chooseLanguage, language, t } from "./words/language.js";

const TABS = /** @type {const} */ (["hand", "match", "season", "rules"]);
const [header, screen] = ["header", "screen"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);
let loaded = false;
let leaving = new AbortController();
/** Where the Match tab leads: back to what it last showed. */
let matchTab = "#match";

/** @param {string} current */
function drawHeader(current) {
  const tabs = TABS.map((name) => {
    const href = name === "match" ? matchTab : `#${name}`;
    return h("a", { href, "aria-current": name === current && "page" }, t(`${name}Screen`));
  });
  const [other, name] = language === "zh" ? ["en", "EN"] : ["zh", "中文"];
  async function switchLanguage() {
    const folds = () => [...screen.querySelectorAll("details")];
    const wereOpen = folds().map(({ open }) => open);
    prefer({ language: other });
    chooseLanguage();
    await (loaded ? route() : start());
    for (const [at, fold] of folds().entries()) fold.open ||= wereOpen[at];
    focus(header, "button");
  }
  document.title = t("title");
  fill(
    header,
    h("h1", {}, t("title")),
    h("nav", {}, tabs),
    button(name, switchLanguage, { lang: other }),
  );
}

/** @param {string} name @param {string} query @param {string} id A match to resume. @param {AbortSignal} signal */
function screenFor(name, query, id, signal) {
  if (name === "rules") return rulesScreen(query, signal);
  if (name === "season") return seasonScreen(signal);
  if (!name.startsWith("match")) return handScreen(query, signal);
  // Each tab stays with its own match, whichever another tab opens.
  matchTab = name === "match" && id ? linkTo(id) : "#matches";
  history.replaceState(null, "", matchTab);
  return matchTab === "#matches" ? listScreen(signal) : matchScreen(id, signal);
}

async function route() {
  // A box that is left by Back must count, as one that is left by a tap does.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const [given, query = ""] = location.hash.slice(1).split("?");
  const open = ["", "match"].includes(given) && !query && preferences().match;
  const resumable = open && (await loadSave(open).catch(() => true)) ? open : "";
  if (signal.aborted) return;
  const name = given || (resumable ? "match" : "hand");
  const id = new URLSearchParams(`id=${query}`).get("id") || resumable;
  const shown = await screenFor(name, query, id, signal);
  if (signal.aborted) return;
  drawHeader(TABS.find((tab) => name.startsWith(tab)) ?? "hand");
  fill(screen, shown);
}

async function start() {
  chooseLanguage();
  drawHeader("");
  fill(screen, pane(note(t("loading"), "hint")));
  try {
    await Promise.all([loadRules(), loadTiles(), moveOldSaves()]);
    loaded = true;
  } catch (error) {
    return fill(screen, pane(failure(error, start)));
  }
  return route();
}

window.addEventListener("hashchange", async () => {
  if (!loaded) return;
  await route();
  if (!screen.contains(document.activeElement)) screen.focus();
});
window.addEventListener("resize", keepTypingInView);
ignoreDoubleTaps();

/** It begins once every module has run, so that one of them can choose the door first. */
export const started = new Promise((resolve) => {
  const begin = () => document.body.classList.contains("too-old") || resolve(start());
  document.addEventListener("DOMContentLoaded", begin);
});

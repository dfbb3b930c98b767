// The header, and which screen the address asks for.

import { failure } from "./api.js";
import { button, fill, h } from "./dom.js";
import { handScreen } from "./hand-screen.js";
import { houseRules, loadHouseRules } from "./house-rules.js";
import { chooseLanguage, language, t } from "./language.js";
import { matchScreen } from "./match-screen.js";
import { matchesScreen } from "./matches-screen.js";
import { prefer, preferences } from "./preferences.js";
import { rulesScreen } from "./rules-screen.js";
import { loadSave } from "./saved-matches.js";

const [header, screen] = ["header", "screen"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);
let leaving = new AbortController();

/** @param {string} current */
function drawHeader(current) {
  const tabs = /** @type {const} */ (["hand", "match", "rules"]).map((name) =>
    h("a", { href: `#${name}`, "aria-current": name === current && "page" }, t(`${name}Screen`)),
  );
  const [other, name] = language === "zh" ? ["en", "EN"] : ["zh", "中文"];
  async function switchLanguage() {
    prefer({ language: other });
    await start();
    header.querySelector("button")?.focus();
  }
  document.title = t("title");
  fill(
    header,
    h("h1", {}, t("title")),
    h("nav", {}, tabs),
    button(name, switchLanguage, { lang: other }),
  );
}

function route() {
  leaving.abort();
  leaving = new AbortController();
  const open = preferences().match;
  const resumable = open && loadSave(open) ? open : "";
  const [given, query = ""] = location.hash.slice(1).split("?");
  const name = given || (resumable ? "match" : "hand");
  const id = new URLSearchParams(`id=${query}`).get("id") || resumable;

  drawHeader(name === "matches" ? "match" : name);
  if (name === "rules") fill(screen, rulesScreen());
  else if (name === "match" && id) {
    // Each tab stays with its own match, whichever another tab opens.
    history.replaceState(null, "", `#match?${encodeURIComponent(id)}`);
    fill(screen, matchScreen(id, leaving.signal));
  } else if (name.startsWith("match")) fill(screen, matchesScreen(leaving.signal));
  else fill(screen, handScreen(query));
  window.scrollTo(0, 0);
}

async function start() {
  chooseLanguage();
  try {
    await loadHouseRules();
  } catch (error) {
    if (!houseRules.length) {
      drawHeader("");
      return fill(screen, failure(error, start));
    }
  }
  route();
}

window.addEventListener("hashchange", () => houseRules.length && route());
start();

// Start a match, or open, import, export or delete a saved one.

import { failure, Refused } from "./api.js";
import { field, note, notes, numberBox, textBox } from "./controls.js";
import { ask } from "./dialogs.js";
import { button, card, fill, h } from "./dom.js";
import { myRules, rulesSummary } from "./house-rules.js";
import { t, word } from "./language.js";
import { answerFor, exportSave } from "./match-calls.js";
import { allSaves, discard, loadSave, newId, openText, store } from "./saved-matches.js";
import { SEATS } from "./tiles.js";

/** @import { Save, SavedMatch } from "./saved-matches.js" */

const LARGEST_FILE = 2_000_000;

/** @param {string} id */
const linkTo = (id) => `#match?${encodeURIComponent(id)}`;

/** @param {SavedMatch} match @param {Element} status */
function begin(match, status) {
  if (store(match, null) === "full") fill(status, note(t("storageFull"), "fault"));
  else location.hash = linkTo(match.id);
}

/** Kept through a visit to the rules. @type {string[] | undefined} */
let typedNames;

function newMatchCard() {
  // The last match's players may well play again.
  typedNames ??= [...(allSaves()[0]?.match?.players ?? ["", "", "", ""])];
  const names = typedNames;
  const id = newId();
  let chips = "100";
  const [status, faults] = [h("div"), SEATS.map(() => h("div"))];
  const boxes = SEATS.map((seat, place) => {
    const change = (/** @type {string} */ name) => (names[place] = name.trim());
    const box = textBox(names[place], change, { required: true, maxlength: 40 });
    return [field(word(place ? seat : "firstDealer"), box), faults[place]];
  });

  /** @param {Event} [event] */
  async function start(event) {
    event?.preventDefault();
    for (const place of [status, ...faults]) fill(place);
    /** @type {SavedMatch} */
    const match = {
      format: "longgang-match",
      version: 1,
      id,
      started: new Date().toISOString(),
      players: [...names],
      starting_chips: Number(chips),
      rules: myRules(),
      deals: [],
    };
    try {
      await answerFor(match);
      if (status.isConnected) begin(match, status);
    } catch (error) {
      if (!(error instanceof Refused)) return fill(status, failure(error, start));
      for (const fault of error.faults) {
        (faults[Number(fault.pointer.split("/")[2])] ?? status).append(...notes([fault], "fault"));
      }
    }
  }
  const chipsBox = numberBox(chips, (text) => (chips = text), {
    required: true,
    pattern: "[0-9]+",
  });
  return card(
    t("newMatch"),
    h(
      "form",
      { class: "stack", onsubmit: start },
      h("p", { class: "muted" }, t("seatingOrder")),
      boxes,
      field(t("startingChips"), chipsBox),
      h("div", {}, rulesSummary(myRules()), h("a", { href: "#rules" }, t("changeRules"))),
      status,
      h("button", { class: "primary" }, t("start")),
    ),
  );
}

function importControl() {
  const status = h("div");
  const input = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    const { match, newer } = openText(file.size <= LARGEST_FILE ? await file.text() : "");
    input.value = "";
    if (!match) return fill(status, note(t(newer ? "newerSave" : "badFile"), "fault"));
    const existing = loadSave(match.id);
    if (!existing) begin(match, status);
    else if (existing.text === JSON.stringify(match)) location.hash = linkTo(match.id);
    else if (await ask(t("importFile"), h("p", {}, t("importDiffers")), t("keepBoth"))) {
      begin({ ...match, id: newId() }, status);
    }
  });
  return [
    h(
      "div",
      {},
      button(t("importFile"), () => input.click()),
      input,
    ),
    status,
  ];
}

/** @param {Save} save @param {() => void} redraw */
function saveRow(save, redraw) {
  const { match } = save;
  const names = match?.players.join(t("comma")) ?? t("unreadable");
  async function remove() {
    if (await ask(t("deleteMatch"), h("p", {}, t("deleteWarning", { names })), t("delete"))) {
      discard(save.id);
      redraw();
    }
  }
  let about = note(t(save.newer ? "newerSave" : "damagedSave"), "fault");
  if (match) {
    const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
    const when = new Date(match.started).toLocaleString(document.documentElement.lang, style);
    const facts = h("small", {}, t("savedFacts", { when, count: match.deals.length }));
    about = h("p", {}, h("a", { href: linkTo(save.id) }, names), facts);
  }
  const actions = [button(t("export"), () => exportSave(save)), button(t("delete"), remove)];
  return h("li", {}, about, h("div", { class: "row" }, actions));
}

/** @param {AbortSignal} signal */
export function matchesScreen(signal) {
  const list = h("ul", { class: "saves" });
  function redraw() {
    const rows = allSaves().map((save) => saveRow(save, redraw));
    fill(list, rows.length ? rows : h("li", { class: "muted" }, t("noSaves")));
  }
  redraw();
  window.addEventListener("storage", redraw, { signal });
  const saved = card(
    t("savedMatches"),
    list,
    h("p", { class: "muted" }, t("savedWhere")),
    importControl(),
  );
  return h("div", { class: "columns" }, newMatchCard(), saved);
}

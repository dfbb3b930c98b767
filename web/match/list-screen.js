// Start a match, or open, import, export or delete a saved one.
import { attempt, failure } from "../api/client.js";
import { exportEverything } from "../files/backup.js";
import { earlierOffer } from "../files/earlier.js";
import { importControls } from "../files/importing.js";
import { forgetDrafts } from "../store/kept-drafts.js";
import { allSaves, discard } from "../store/saves.js";
import { PREFERENCES, throttled, watch } from "../store/watch.js";
import { done, note } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { button, card, fill, focus, h, pane, row } from "../ui/dom.js";
import { t } from "../words/language.js";
import { exportSave, matchFacts, matchName } from "./calls.js";
import { linkTo, newMatchCard } from "./new-match.js";
import { openMatch } from "./screen.js";

/** @import { Save } from "../store/format.js" */

/** @param {Save} save @param {() => void} remove */
function saveRow(save, remove) {
  const { match } = save;
  async function confirm() {
    const names = match ? `${matchName(match)} · ${matchFacts(match)}` : t("unreadable");
    if (await ask(t("deleteMatch"), h("p", {}, t("deleteWarning", { names })), t("delete")))
      remove();
  }
  const about = match
    ? h(
        "a",
        { href: linkTo(save.id) },
        h("b", {}, matchName(match)),
        h("small", {}, matchFacts(match)),
      )
    : note(t(save.newer ? "newerSave" : "damagedSave"), "fault");
  return h(
    "li",
    {},
    about,
    row(
      button(t("export"), () => exportSave(save)),
      button(t("delete"), confirm),
    ),
  );
}

/** @param {AbortSignal} signal */
export async function listScreen(signal) {
  const [list, status] = [h("ul", { class: "saves" }), h("div")];

  /** @param {string} id */
  async function remove(id) {
    await discard(id);
    forgetDrafts(id);
    focus(saved, "h2");
  }

  async function redraw() {
    try {
      const saves = await allSaves();
      const rows = saves.map((save) => saveRow(save, () => attempt(status, () => remove(save.id))));
      fill(list, rows.length ? rows : h("li", { class: "muted" }, t("noSaves")));
      return saves.flatMap((save) => save.match ?? []);
    } catch (error) {
      fill(list, h("li", {}, failure(error, redraw)));
      return [];
    }
  }

  const importing = importControls(([only, ...more]) => {
    if (!only.matchId || more.length || signal.aborted) return;
    openMatch(only.matchId, only.failed ? null : done(only.said));
  });
  const saved = card(
    t("savedMatches"),
    list,
    h("p", { class: "muted" }, t("savedWhere")),
    importing,
    button(t("exportAll"), () => attempt(status, exportEverything)),
    status,
  );
  const redrawSoon = throttled(redraw);
  watch((subject) => subject !== PREFERENCES && redrawSoon(), signal);
  const [earlier, offer] = await Promise.all([redraw(), earlierOffer()]);
  return pane(offer, h("div", { class: "columns" }, newMatchCard(earlier, signal), saved));
}

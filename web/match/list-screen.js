// Start a match, or open, import, export or delete a saved one.

import { forgetDrafts } from "../store/kept-drafts.js";
import { allSaves, discard, watchSaves } from "../store/saves.js";
import { note } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { button, card, fill, focus, h, pane, row } from "../ui/dom.js";
import { t } from "../words/language.js";
import { exportSave, matchFacts, matchName } from "./calls.js";
import { importControls } from "./importing.js";
import { linkTo, newMatchCard } from "./new-match.js";

/** @import { Save } from "../store/format.js" */

/** @param {Save} save @param {() => void} deleted */
function saveRow(save, deleted) {
  const { match } = save;
  const names = match ? matchName(match) : t("unreadable");
  async function remove() {
    if (await ask(t("deleteMatch"), h("p", {}, t("deleteWarning", { names })), t("delete"))) {
      await discard(save.id);
      forgetDrafts(save.id);
      deleted();
    }
  }
  const about = match
    ? h("a", { href: linkTo(save.id) }, h("b", {}, names), h("small", {}, matchFacts(match)))
    : note(t(save.newer ? "newerSave" : "damagedSave"), "fault");
  return h(
    "li",
    {},
    about,
    row(
      button(t("export"), () => exportSave(save)),
      button(t("delete"), remove),
    ),
  );
}

/** @param {AbortSignal} signal */
export async function listScreen(signal) {
  const list = h("ul", { class: "saves" });
  async function redraw() {
    const saves = await allSaves();
    const rows = saves.map((save) => saveRow(save, () => redraw().then(() => focus(saved, "h2"))));
    fill(list, rows.length ? rows : h("li", { class: "muted" }, t("noSaves")));
    return saves.flatMap((save) => save.match ?? []);
  }
  const importing = importControls((ids, count) => {
    if (ids.length === 1 && count === 1 && !signal.aborted) location.hash = linkTo(ids[0]);
    else redraw();
  });
  const saved = card(
    t("savedMatches"),
    list,
    h("p", { class: "muted" }, t("savedWhere")),
    importing,
  );
  watchSaves(redraw, signal);
  return pane(h("div", { class: "columns" }, newMatchCard(await redraw(), signal), saved));
}

// The house rules that this browser uses for single hands and for new matches.

import { prefer, preferences } from "../store/preferences.js";
import { done, note } from "../ui/controls.js";
import { button, card, fill, focus, h, pane } from "../ui/dom.js";
import { t } from "../words/language.js";
import { rulesEditor } from "./editor.js";
import { myRules } from "./house-rules.js";

/** @import { Rules } from "../api/types.js" */

/** @param {AbortSignal} signal */
export function rulesScreen(signal) {
  const [editor, status] = [h("div"), h("div", { class: "dock notices" })];

  /** @param {Rules} rules @param {string} [said] What to say, with a way back. */
  function save(rules, said) {
    const before = preferences().rules ?? {};
    const undo = () => {
      save(before);
      draw();
      focus(editor, "button");
    };
    const stored = prefer({ rules });
    const saved = said && done(said, button(t("undo"), undo));
    fill(status, stored ? saved : note(t("notRemembered"), "warning"));
  }

  /** @param {Rules} changes @param {boolean} wholesale */
  const changed = (changes, wholesale) =>
    save({ ...preferences().rules, ...changes }, wholesale ? t("presetChosen") : undefined);
  const draw = () => fill(editor, rulesEditor(myRules(), changed));

  function reset() {
    save({}, t("rulesReset"));
    draw();
  }

  draw();
  window.addEventListener("storage", ({ key }) => key === "longgang.preferences" && draw(), {
    signal,
  });
  const links = h("a", { href: "docs", class: "button link" }, t("apiDocs"));
  const all = card(
    t("houseRules"),
    h("p", {}, t("rulesApply")),
    button(t("resetRules"), reset),
    editor,
  );
  return h("div", { class: "screen narrow" }, pane(all, links), status);
}

// The house rules that this browser uses for single hands and for new matches.
import { attempt, call } from "../api/client.js";
import { expect } from "../store/expect.js";
import { IS_STATIC } from "../store/local.js";
import { prefer, preferences } from "../store/preferences.js";
import { PREFERENCES, watch } from "../store/watch.js";
import { done, note } from "../ui/controls.js";
import { offerText } from "../ui/dialogs.js";
import { button, card, fill, focus, h, pane, row } from "../ui/dom.js";
import { t } from "../words/language.js";
import { rulesEditor } from "./editor.js";
import { flat, forRequest, myRules } from "./house-rules.js";
import { linkOf, rulesFrom, rulesText } from "./link.js";
import { rulesSummary } from "./summary.js";

/** @import { Rules } from "../api/types.js" */

/** A link only offers its rules. @param {string} query @param {(rules: Rules) => void} take */
function offer(query, take) {
  const fields = new URLSearchParams(query);
  try {
    expect(fields.get("v") === "1" && fields.has("end"));
    const rules = rulesFrom(fields.get("rules") ?? "");
    const use = button(t("useTheseRules"), () => take(rules), { class: "primary" });
    return card(t("linkedRules"), rulesSummary(rules), use);
  } catch {
    return note(t("badRulesLink"), "fault");
  }
}

function shareLink() {
  const query = linkOf({ v: "1", rules: rulesText(myRules()) });
  offerText(t("link"), new URL(`#rules?${query}`, location.href).href);
}

/** @param {string} query @param {AbortSignal} signal */
export function rulesScreen(query, signal) {
  const [linked, status] = [h("div"), h("div", { class: "dock notices" })];

  /** @param {Rules} rules @param {string} [said] What to say, with a way back. */
  function save(rules, said) {
    const before = preferences().rules ?? {};
    const undo = () => {
      replace(before);
      focus(editor.element, "button");
    };
    const stored = prefer({ rules });
    const saved = said && done(said, button(t("undo"), undo));
    fill(status, stored ? saved : note(t("notRemembered"), "warning"));
  }

  /** @param {Rules} rules @param {string} [said] */
  function replace(rules, said) {
    save(rules, said);
    editor.show(myRules());
  }

  /** @param {Rules} rules */
  function takeLinked(rules) {
    replace(rules, t("presetChosen"));
    history.replaceState(null, "", "#rules");
    fill(linked);
    focus(status, "p");
  }

  async function saveFile() {
    const { file } = await call("rules/resolve", { rules: forRequest(myRules()) });
    if (!signal.aborted) offerText(t("rulesFile"), file, "longgang-rules.toml");
  }

  const editor = rulesEditor(myRules(), (changes, wholesale) =>
    save(
      { ...flat(preferences().rules ?? {}), ...changes },
      wholesale ? t("presetChosen") : undefined,
    ),
  );
  watch(
    (subject, elsewhere) => subject === PREFERENCES && elsewhere && editor.show(myRules()),
    signal,
  );
  fill(linked, query && offer(query, takeLinked));
  const all = card(
    t("houseRules"),
    h("p", {}, t("rulesApply")),
    button(t("resetRules"), () => replace({}, t("rulesReset"))),
    editor.element,
    row(
      button(t("link"), shareLink),
      button(t("rulesFile"), () => attempt(status, saveFile)),
    ),
  );
  // The static site has no API to describe, but it does carry other people's work.
  const [href, label] = IS_STATIC ? ["licenses.txt", t("licenses")] : ["docs", t("apiDocs")];
  const docs = h("a", { href, class: "button link" }, label);
  return h("div", { class: "screen narrow" }, pane(linked, all, docs), status);
}

// A rule's example: a hand, and what it pays under each choice. The engine works it out.
import { call, failure } from "../api/client.js";
import { tile } from "../tiles/tiles.js";
import { note } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { button, fill, h, stack } from "../ui/dom.js";
import { t } from "../words/language.js";
import { forRequest } from "./house-rules.js";

/** @import { Rules, Schemas, Setting } from "../api/types.js" */

/** @param {Schemas["WorkedExample"]} example @param {unknown} chosen */
function exampleView({ situation, seats, choices }, chosen) {
  const hands = seats.map(({ label, tiles }) => {
    const lots = tiles.map((codes) =>
      h(
        "span",
        {},
        codes.map((code) => tile(code)),
      ),
    );
    return h("div", { class: "example-seat" }, h("b", {}, label), lots);
  });
  const outcomes = choices.map(({ value, meaning, outcome }) =>
    h(
      "li",
      {},
      h("b", {}, meaning),
      value === chosen && h("mark", {}, t("inForce")),
      h("p", {}, outcome),
    ),
  );
  return [h("p", {}, situation), ...hands, h("ul", { class: "outcomes" }, outcomes)];
}

/** @param {Setting} setting @param {() => Rules} current */
export function exampleButton({ name, label, meaning }, current) {
  const shown = stack();
  async function load() {
    fill(shown, note(t("loading"), "hint"));
    try {
      const example = await call("rules/example", { rule: name, rules: forRequest(current()) });
      fill(
        shown,
        [example, ...example.more].map((one) => exampleView(one, current()[name])),
      );
    } catch (error) {
      fill(shown, failure(error, load));
    }
  }
  function open() {
    load();
    // The focus would otherwise go to Close, and scroll a long example to its end.
    ask(label, [h("p", { class: "muted", tabindex: -1, autofocus: true }, meaning), shown]);
  }
  return button(t("example"), open, { class: "link", "aria-label": t("exampleOf", { label }) });
}

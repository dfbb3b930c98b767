// Write, correct or delete one entry.

import { failure } from "../api/client.js";
import { unanswered } from "../hand/entered.js";
import { completed } from "../rules/house-rules.js";
import { note } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { button, fill, focus, h, markStale, pane } from "../ui/dom.js";
import { t, word } from "../words/language.js";
import { changeForm } from "./change-form.js";
import { companyAt, placeOf } from "./changes.js";
import { absurdTotals, edited, isReady } from "./drafts.js";
import { entryFields, moveOnEnter } from "./entry-fields.js";
import { entryFaults, entryPreview } from "./entry-preview.js";
import { proposalOf } from "./review.js";
import { seatTiles, tableOf } from "./seat-tiles.js";

/** @import { SavedMatch } from "../store/format.js" */
/** @import { Draft } from "./drafts.js" */
/**
 * @typedef {object} Actions
 * @property {import("../ui/dom.js").Child} above
 * @property {(draft: any) => void} keep
 * @property {(next: SavedMatch) => unknown} record
 * @property {() => void} cancel
 */

/** @param {Draft} draft @param {number} number */
function titleOf({ original, before, deleting, type, who }, number) {
  if (original) return t(deleting ? "deleting" : "correcting", { number });
  const kind = word(type === "deal" && who < 0 ? "draw" : type);
  return before ? t("labelled", { label: t("inserting", { number }), value: kind }) : kind;
}

/** @param {Draft} draft @param {number} cap */
async function isMeant(draft, cap) {
  const doubts = absurdTotals(draft, cap).map((total) =>
    h("p", {}, t("absurdTotal", { ...total, cap })),
  );
  return !doubts.length || ask(t("checkTotal"), doubts, t("itIsRight"));
}

/**
 * @param {Draft} draft @param {SavedMatch} match @param {Actions} actions
 */
export function entryForm(draft, match, { above, keep, record, cancel }) {
  const [element, rules] = [h("div", { class: "screen" }), completed(match.rules)];
  const place = placeOf(match, draft);
  const { haveSat } = companyAt(match, place);

  /** @param {Partial<Draft>} changes */
  function update(changes) {
    draft = edited(draft, changes);
    keep(draft);
  }

  /** The editor has a place in the history, so that Back leads to the form. @param {number} seat */
  function enterTiles(seat) {
    let open = true;
    function close() {
      open = false;
      if (element.isConnected) draw(`[data-place="${seat}"] button`);
    }
    const done = () => open && history.back();
    /** @param {Element} said */
    const wait = (said) => fill(element, pane(said, button(t("done"), done)));
    async function load() {
      wait(note(t("loading"), "hint"));
      const table = await tableOf(draft, match).catch((error) => ({ error }));
      if (!open || !element.isConnected) return;
      if ("error" in table) wait(failure(table.error, load));
      else
        fill(
          element,
          seatTiles(() => draft, seat, table, update, done),
        );
      focus(element, "h2", "button");
    }
    history.pushState(null, "");
    window.addEventListener("popstate", close, { once: true });
    load();
  }

  /** @param {string} selector What to focus. */
  function draw(selector) {
    const fields = h("section", { class: "card fields", onkeydown: moveOnEnter });
    const form = changeForm({
      above,
      fields,
      label: t(draft.deleting ? "delete" : draft.original ? "save" : "record"),
      propose: () => (isReady(draft) ? proposalOf(draft, match) : null),
      showAnswer: (after, old) => entryPreview(draft, fields, after, old, haveSat),
      showFaults: (faults) => entryFaults(draft, place, fields, faults, change),
      doubts: (answer) =>
        unanswered(answer?.deals.find(({ id }) => id === draft.id)?.warnings ?? [], draft.stated),
      record: async (next) => (await isMeant(draft, Number(rules.cap))) && record(next),
      cancel,
    });
    /** @param {Partial<Draft>} changes @param {string} [then] */
    function change(changes, then) {
      update(changes);
      if (then) return draw(then);
      for (const figure of fields.querySelectorAll(".seat-hu")) markStale(figure, true);
      form.changed();
    }
    fill(
      fields,
      h("h2", {}, titleOf(draft, place + 1)),
      !draft.deleting &&
        entryFields({ draft: () => draft, rules, known: haveSat, change, enterTiles }),
      draft.original &&
        !draft.deleting &&
        button(t("deleteEntry"), () => change({ deleting: true }, "h2"), { class: "danger" }),
    );
    fill(element, form.element);
    form.changed();
    focus(element, selector);
  }

  draw("h2");
  return element;
}

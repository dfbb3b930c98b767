// The fields of a deal, a transfer, a rebuy or a seating.

import { specialMenu } from "../hand/screen.js";
import { choice, field, menu, numberBox, textBox, toggle } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { button, h, row, stack } from "../ui/dom.js";
import { t } from "../words/language.js";
import { chairFields } from "./chairs.js";
import { withItem, withWinner } from "./drafts.js";

/** @import { Draft } from "./drafts.js" */
/**
 * @typedef {object} Form
 * @property {() => Draft} draft
 * @property {import("../api/types.js").Rules} rules
 * @property {string[]} known Everyone who has sat.
 * @property {(changes: Partial<Draft>, focus?: string) => void} change With `focus`, the fields are drawn anew.
 * @property {(place: number) => void} enterTiles
 */

const TAI = [0, 1, 2, 3, 4, 5, 6, 7];

/** @param {Form} form @param {string} label */
function whoChoice(form, label) {
  const { players, who } = form.draft();
  /** @type {[number, Element][]} */
  const options = players.map((name, place) => [place, h("bdi", {}, name)]);
  const choose = (/** @type {number} */ place) =>
    form.change(withWinner(form.draft(), place), ".who input:checked");
  return h("div", { class: "who" }, h("h3", {}, label), choice(label, options, who, choose));
}

/** @param {Form} form @param {number} place @param {string} label @param {string} placeholder */
function amountBox(form, place, label, placeholder) {
  const typed = (/** @type {string} */ text) =>
    form.change({ amounts: withItem(form.draft().amounts, place, text) });
  return numberBox(form.draft().amounts[place], typed, {
    "aria-label": label,
    placeholder,
    enterkeyhint: "next",
  });
}

/** @param {Form} form */
function noteField(form) {
  return field(
    t("note"),
    textBox(form.draft().note, (note) => form.change({ note }), { maxlength: 200 }),
  );
}

/** @param {Form} form @param {number} place */
function seatRow(form, place) {
  const { players, holdings, who } = form.draft();
  const [name, won] = [players[place], place === who];
  const label = t(holdings[place] ? "editTiles" : "byTiles");
  const tiles = button(label, () => form.enterTiles(place), {
    "aria-label": t("tilesOf", { name, label }),
  });
  async function dropTiles() {
    if (await ask(t("byCount"), h("p", {}, t("dropTiles", { name })), t("byCount"))) {
      form.change({ holdings: withItem(holdings, place, null) }, `[data-place="${place}"] input`);
    }
  }
  const value = holdings[place]
    ? h("b", { class: "seat-hu" }, "…")
    : amountBox(form, place, t("huOf", { name }), won ? t("hu") : "0");
  const count = holdings[place] && button(t("byCount"), dropTiles, { class: "link" });
  const attributes = { class: won ? "seat winner" : "seat", "data-place": place };
  return h(
    "div",
    attributes,
    h("bdi", {}, name),
    value,
    tiles,
    count,
    h("div", { class: "seat-faults" }),
  );
}

/** @param {Form} form */
function winFields(form) {
  const draft = form.draft();
  const { players, who } = draft;
  const counted = !draft.holdings[who];
  /** @param {"self_draw" | "lazhi" | "three_identical_caishen"} name @param {string} label */
  const flag = (name, label) => toggle(label, draft[name], (on) => form.change({ [name]: on }));
  /** @type {[number, number][]} */
  const tai = [...new Set([...TAI, draft.tai])].map((count) => [count, count]);
  return [
    h("h3", {}, t("totalsHint")),
    ...players.map((_, step) => seatRow(form, (who + step) % players.length)),
    counted && h("h3", {}, t("winnersTai")),
    counted &&
      choice(
        t("tai"),
        tai,
        draft.tai,
        (count) => form.change({ tai: count }),
        "segments tai-choice",
      ),
    row(
      flag("self_draw", t("selfDraw")),
      counted && flag("lazhi", t("lazhi")),
      counted && flag("three_identical_caishen", t("threeIdentical")),
    ),
  ];
}

/** @param {Form} form */
function dealFields(form) {
  const draft = form.draft();
  const { players, who } = draft;
  const won = who >= 0;
  const named = (/** @type {string[]} */ names, /** @type {string} */ blank) => [
    ["", blank],
    ...names.map((name) => [name, name]),
  ];
  const losers = players.filter((_, place) => place !== who);
  const duanma = [
    ["", t("automatic")],
    ["true", t("yes")],
    ["false", t("no")],
  ];
  const more = stack(
    won && specialMenu(draft.special, form.rules, (special) => form.change({ special })),
    won &&
      menu(t("discarder"), named(losers, t("notSaid")), draft.discarder, (discarder) =>
        form.change({ discarder }),
      ),
    menu(t("dealer"), named(players, t("inTurn")), draft.dealer, (dealer) =>
      form.change({ dealer }),
    ),
    menu(t("duanma"), duanma, draft.duanma, (value) => form.change({ duanma: value })),
    noteField(form),
  );
  const open = Boolean(
    draft.special || draft.discarder || draft.dealer || draft.duanma || draft.note,
  );
  return [
    whoChoice(form, t(won ? "winner" : "orWhoWon")),
    ...(won ? winFields(form) : []),
    h("details", { open }, h("summary", {}, t("more")), more),
    draft.original &&
      won &&
      button(t("wasDraw"), () => form.change(withWinner(form.draft(), -1), "h2")),
  ];
}

/** @param {Form} form */
function transferFields(form) {
  const { players, who } = form.draft();
  const rows = players.map((name, place) => {
    const label = t("paysTo", { name });
    return who >= 0 && place !== who && field(label, amountBox(form, place, label, "0"));
  });
  return [whoChoice(form, t("payer")), ...rows, noteField(form)];
}

/** @param {Form} form */
function rebuyFields(form) {
  return [
    whoChoice(form, t("buyer")),
    field(t("chips"), amountBox(form, 0, t("chips"), "")),
    noteField(form),
  ];
}

/** @param {Form} form */
function seatingFields(form) {
  return [
    ...chairFields(form.draft().chairs, form.known, (chairs) => form.change({ chairs })),
    noteField(form),
  ];
}

/** @param {Form} form */
export function entryFields(form) {
  const kinds = {
    deal: dealFields,
    transfer: transferFields,
    rebuy: rebuyFields,
    seating: seatingFields,
  };
  return kinds[form.draft().type](form);
}

/** Enter goes from one total to the next, and from the last to the 台. @param {KeyboardEvent} event */
export function moveOnEnter(event) {
  const fields = /** @type {Element} */ (event.currentTarget);
  const boxes = [...fields.querySelectorAll("input.number")];
  const at = boxes.indexOf(/** @type {Element} */ (event.target));
  if (event.key !== "Enter" || event.isComposing || at < 0) return;
  event.preventDefault();
  const next =
    boxes[at + 1] ??
    fields.querySelector(".tai-choice input:checked") ??
    document.querySelector(".confirm .primary");
  if (next instanceof HTMLElement) next.focus();
}

// The fields of an entry, by its kind.
import { field, menu, numberBox, optionsOf } from "../ui/controls.js";
import { row } from "../ui/dom.js";
import { t } from "../words/language.js";
import { chairFields } from "./chairs.js";
import { dealFields } from "./deal-fields.js";
import { withItem } from "./drafts.js";
import { amountBox, noteField, whoChoice } from "./form-parts.js";

/** @import { Paid } from "./drafts.js" */
/** @import { Form } from "./form-parts.js" */

/** @param {Form} form @param {Paid} paid @param {number} place */
function paymentRow(form, paid, place) {
  /** @param {Partial<Paid>} changes */
  function change(changes) {
    paid = { ...paid, ...changes };
    form.change({ payments: withItem(form.draft().payments ?? [], place, paid) });
  }
  const names = optionsOf(form.draft().players);
  return row(
    menu(t("payer"), names, paid.payer, (payer) => change({ payer })),
    menu(t("payee"), names, paid.payee, (payee) => change({ payee })),
    field(
      t("chips"),
      numberBox(paid.chips, (chips) => change({ chips })),
    ),
  );
}

/** @param {Form} form */
function resultFields(form) {
  const { players, who } = form.draft();
  const rows = players.map((name, place) => {
    const box = amountBox(form, place, t("netOf", { name }), "0");
    box.inputMode = "text"; // A phone's number pad has no minus.
    return field(t("netOf", { name }), box);
  });
  const winners = [["", t("notSaid")], ...optionsOf(players)];
  const winner = menu(t("winner"), winners, players[who] ?? "", (name) =>
    form.change({ who: players.indexOf(name) }),
  );
  return [...rows, winner, noteField(form)];
}

/** @param {Form} form */
function transferFields(form) {
  const { players, who, payments } = form.draft();
  if (payments)
    return [...payments.map((paid, place) => paymentRow(form, paid, place)), noteField(form)];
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
    result: resultFields,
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

// What the fields of every kind of entry have in common.
import { choice, field, numberBox, textBox } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../words/language.js";
import { withItem } from "./drafts.js";

/** @import { Draft } from "./drafts.js" */

/**
 * @typedef {object} Form
 * @property {() => Draft} draft
 * @property {import("../api/types.js").Rules} rules
 * @property {string[]} known Everyone who has sat.
 * @property {(changes: Partial<Draft>, focus?: string) => void} change With `focus`, the fields are drawn anew.
 * @property {(place: number) => void} enterTiles
 */

/** @param {Form} form @param {string} label */
export function whoChoice(form, label) {
  const { players, who } = form.draft();
  /** @type {[number, Element][]} */
  const options = players.map((name, place) => [place, h("bdi", {}, name)]);
  const choose = (/** @type {number} */ place) => form.change({ who: place }, ".who input:checked");
  return h("div", { class: "who" }, h("h3", {}, label), choice(label, options, who, choose));
}

/** @param {Form} form @param {number} place @param {string} label @param {string} placeholder */
export function amountBox(form, place, label, placeholder) {
  const typed = (/** @type {string} */ text) =>
    form.change({ amounts: withItem(form.draft().amounts, place, text) });
  return numberBox(form.draft().amounts[place], typed, {
    "aria-label": label,
    placeholder,
    enterkeyhint: "next",
  });
}

/** @param {Form} form */
export function noteField(form) {
  return field(
    t("note"),
    textBox(form.draft().note, (note) => form.change({ note }), { maxlength: 200 }),
  );
}

// The fields of a deal, a transfer or a rebuy. They write straight into the draft.

import { choice, field, menu, numberBox, textBox, toggle } from "./controls.js";
import { button, h } from "./dom.js";
import { specialMenu } from "./hand-screen.js";
import { t } from "./language.js";
import { size } from "./tile-editor.js";

/** @import { Draft } from "./drafts.js" */
/**
 * @typedef {object} Form
 * @property {Draft} draft
 * @property {string[]} players
 * @property {Element[]} faults Where each player's faults go.
 * @property {() => void} changed
 * @property {(focus: string) => void} redraw For a change that alters which fields there are.
 * @property {(place: number) => void} enterTiles
 */

const TAI = [0, 1, 2, 3, 4, 5, 6, 7];

/** @param {Form} form @param {Partial<Draft>} changes */
function change(form, changes) {
  Object.assign(form.draft, changes);
  form.changed();
}

/** @param {Form} form @param {string} label */
function whoChoice(form, label) {
  /** @type {[number, Element][]} */
  const options = form.players.map((name, place) => [place, h("bdi", {}, name)]);
  const control = choice(label, options, form.draft.who, (who) => {
    form.draft.who = who;
    form.redraw(".who input:checked");
  });
  return h("div", { class: "who" }, h("h3", {}, label), control);
}

/** @param {Form} form @param {number} place @param {string} label @param {string} placeholder */
function amountBox(form, place, label, placeholder) {
  const typed = (/** @type {string} */ text) => {
    form.draft.amounts[place] = text;
    form.changed();
  };
  const attributes = { "aria-label": label, placeholder, enterkeyhint: "next" };
  return numberBox(form.draft.amounts[place], typed, attributes);
}

/** @param {Form} form */
function noteField(form) {
  const box = textBox(form.draft.note, (note) => change(form, { note }), { maxlength: 200 });
  return field(t("note"), box);
}

/** @param {Form} form @param {number} place */
function seatRow(form, place) {
  const { draft, players } = form;
  const [name, holding, won] = [players[place], draft.holdings[place], place === draft.who];
  const label = holding ? t("tileCount", { count: size(holding) }) : t("byTiles");
  const tiles = button(label, () => form.enterTiles(place), {
    "aria-label": t("tilesOf", { name, label }),
  });
  const count = () => {
    draft.holdings[place] = null;
    form.redraw(`[data-place="${place}"] input`);
  };
  const value = holding
    ? button(t("byCount"), count, { class: "link" })
    : amountBox(form, place, t("huOf", { name }), won ? t("hu") : "0");
  const attributes = { class: won ? "seat winner" : "seat", "data-place": place };
  return [h("div", attributes, h("bdi", {}, name), value, tiles), form.faults[place]];
}

/** @param {Form} form */
function winFields(form) {
  const { draft } = form;
  const counted = !draft.holdings[draft.who];
  /** @param {keyof Draft["flags"]} name @param {string} label */
  const flag = (name, label) =>
    toggle(label, draft.flags[name], (on) =>
      change(form, { flags: { ...draft.flags, [name]: on } }),
    );
  /** @type {[number, number][]} */
  const tai = [...new Set([...TAI, draft.tai])].map((count) => [count, count]);
  return [
    h("h3", {}, t("totalsHint")),
    ...[0, 1, 2, 3].flatMap((step) => seatRow(form, (draft.who + step) % 4)),
    counted && h("h3", {}, t("winnersTai")),
    counted && choice(t("tai"), tai, draft.tai, (count) => change(form, { tai: count })),
    h(
      "div",
      { class: "row" },
      flag("self_draw", t("selfDraw")),
      counted && flag("lazhi", t("lazhi")),
      counted && flag("three_identical_caishen", t("threeIdentical")),
    ),
  ];
}

/** @param {Form} form */
function dealFields(form) {
  const { draft, players } = form;
  /** @type {[string, string][]} */
  const dealers = ["", ...players].map((name) => [name, name || t("inTurn")]);
  /** @type {[string, string][]} */
  const duanma = [
    ["", t("automatic")],
    ["true", t("yes")],
    ["false", t("no")],
  ];
  const more = h(
    "div",
    { class: "stack" },
    draft.who >= 0 &&
      field(
        t("special"),
        specialMenu(draft.special, (special) => change(form, { special })),
      ),
    field(
      t("dealer"),
      menu(dealers, draft.dealer, (dealer) => change(form, { dealer })),
    ),
    field(
      t("duanma"),
      menu(duanma, draft.duanma, (value) => change(form, { duanma: value })),
    ),
    noteField(form),
  );
  const open = Boolean(draft.special || draft.dealer || draft.duanma || draft.note);
  const toDraw = () => {
    draft.who = -1;
    form.redraw("h2");
  };
  return [
    whoChoice(form, t(draft.who < 0 ? "orWhoWon" : "winner")),
    ...(draft.who < 0 ? [] : winFields(form)),
    h("details", { open }, h("summary", {}, t("more")), more),
    draft.original && draft.who >= 0 && button(t("wasDraw"), toDraw),
  ];
}

/** @param {Form} form */
function transferFields(form) {
  const { draft, players } = form;
  const rows = players.map((name, place) => {
    const label = t("paysTo", { name });
    return (
      draft.who >= 0 && place !== draft.who && field(label, amountBox(form, place, label, "0"))
    );
  });
  return [whoChoice(form, t("payer")), ...rows, noteField(form)];
}

/** @param {Form} form */
function rebuyFields(form) {
  const chips = field(t("chips"), amountBox(form, 0, t("chips"), ""));
  return [whoChoice(form, t("buyer")), chips, noteField(form)];
}

/** @param {Form} form */
export function entryFields(form) {
  return { deal: dealFields, transfer: transferFields, rebuy: rebuyFields }[form.draft.type](form);
}

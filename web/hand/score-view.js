// A score, drawn: the reading, the sum and the payments. It adds nothing up itself.

import { tile, tileName } from "../tiles/tiles.js";
import { card, h, signed } from "../ui/dom.js";
import { t, word } from "../words/language.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Amounts, Group, Payment, Score, SeatScore } from "../api/types.js" */

/** @param {SeatScore} seat */
export function headline(seat) {
  if (!seat.won) return t("huOnly", { hu: seat.hu.total });
  return t(seat.lazhi.applies ? "lazhiFigures" : "figures", {
    hu: seat.hu.total,
    tai: seat.tai.paid,
  });
}

/** @param {Group} group */
function groupView(group) {
  const tiles = group.tiles.map((code, place) => {
    const [wild, winning] = [group.wild_indexes.includes(place), place === group.winning_index];
    const name = tileName(group.stands_for[place]);
    const label = wild ? t("standsFor", { held: tileName(code), name }) : name;
    const shown = tile(group.stands_for[place], winning ? t("isWinning", { label }) : label);
    shown.classList.toggle("wild", wild);
    shown.classList.toggle("winning", winning);
    if (wild) shown.append(h("span", { class: "held" }, tile(code)));
    if (winning) shown.append(h("span", { class: "badge" }, t("winningMark")));
    return shown;
  });
  const kind = group.type === "chow" && !group.declared ? "run" : group.type;
  const hidden = group.concealed && (kind === "pung" || kind === "kong");
  const name = hidden ? `concealed_${kind}` : kind === "pung" && !group.declared ? "triplet" : kind;
  const caption = h("figcaption", {}, word(name));
  return h("figure", { class: "group" }, h("div", {}, tiles), caption);
}

/** @param {Child} label @param {Child} figure @param {string} [look] */
function sumRow(label, figure, look) {
  return h("tr", { class: look }, h("th", { scope: "row" }, label), h("td", {}, figure));
}

/** @param {SeatScore} seat */
export function seatView(seat) {
  const { hu, tai, lazhi } = seat;
  const rows = hu.items.map((item) => {
    const tiles = h(
      "span",
      { class: "mini" },
      item.tiles.map((code) => tile(code)),
    );
    return sumRow([item.label, tiles], item.hu);
  });
  if (rows.length > 1) rows.push(sumRow(t("subtotal"), hu.subtotal, "step"));
  rows.push(...hu.steps.map((step) => sumRow(step.label, step.hu)));
  rows.push(sumRow(t("totalHu"), hu.total, "step total"));

  const taiRows = tai.items
    .filter((item) => item.tai)
    .map((item) => sumRow([item.label, item.doubles && h("mark", {}, t("doubles"))], item.tai));
  if (seat.won)
    taiRows.push(sumRow(t(lazhi.applies ? "paidTai" : "totalTai"), tai.paid, "step total"));

  const groups = seat.reading.map(groupView);
  const loose = seat.loose_tiles.filter((code) => !seat.void_wilds.includes(code));
  for (const [look, codes] of Object.entries({ loose, void: seat.void_wilds })) {
    const tiles = h("div", {}, ...codes.map((code) => tile(code)));
    const caption = h("figcaption", {}, word(look));
    if (codes.length) groups.push(h("figure", { class: `group ${look}` }, tiles, caption));
  }
  return [
    groups.length > 0 && h("div", { class: "reading" }, groups),
    seat.reading.some((group) => group.wild_indexes.length) &&
      h("p", { class: "muted" }, t("wildLegend")),
    h("table", { class: "sum hu" }, h("caption", {}, t("hu")), h("tbody", {}, rows)),
    taiRows.length > 0 &&
      h("table", { class: "sum tai" }, h("caption", {}, t("tai")), h("tbody", {}, taiRows)),
  ];
}

/** A formula may wrap before a sign, but never inside a number. @param {string} formula */
const breakable = (formula = "") =>
  (formula.match(/.[^+÷×]*/g) ?? []).flatMap((term) => [h("wbr"), term]);

/** @param {Payment[]} payments @param {(key: string) => string} name */
export function paymentsView(payments, name = (key) => key) {
  const items = payments.map(
    ({ payer, payee, chips, kind, formula, rounding, on_behalf_of: other }) =>
      h(
        "li",
        { class: kind },
        h("span", {}, h("bdi", {}, name(payer)), ` ${t("pays")} `, h("bdi", {}, name(payee))),
        h(
          "small",
          {},
          other && t("onBehalfOf", { name: name(other) }),
          kind !== "transfer" && breakable(formula),
          Boolean(rounding) && t("withRounding"),
        ),
        h("b", { class: "amount" }, chips),
      ),
  );
  return h("ul", { class: "payments" }, items);
}

/** @param {Amounts} net @param {string[]} keys @param {(key: string) => string} name */
export function netView(net, keys, name = (key) => key) {
  const cells = keys
    .filter((key) => Object.keys(net).includes(key))
    .map((key) => h("div", {}, h("dt", {}, name(key)), h("dd", {}, signed(net[key]))));
  return h("dl", { class: "net" }, cells);
}

/** @param {Score} score */
export function scoreView(score) {
  const net = netView(score.net, Object.keys(score.net), word);
  return [
    card(headline(score), seatView(score)),
    score.won && card(t("payments"), paymentsView(score.payments, word), net),
  ];
}

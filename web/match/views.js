// A match's answer, drawn: the scoreboard, the ledger and the standings.

import { headline, netView, paymentsView, seatView } from "../hand/score-view.js";
import { notes } from "../ui/controls.js";
import { button, card, fill, h, row, signed, stack, table } from "../ui/dom.js";
import { t, word } from "../words/language.js";
import { isKept, isReduced } from "./kept.js";

/** @import { Entry, Line, MatchAnswer } from "../api/types.js" */

/** Those who are seated, with the dealer, the winds, the chips and 断码. @param {MatchAnswer} answer */
export function scoreboard({ players, chips, next_dealer, next_winds, next_seating, duanma_next }) {
  const seats = players
    .filter((name) => next_seating.includes(name))
    .map((name) =>
      h(
        "li",
        { class: name === next_dealer && "dealer" },
        h("small", {}, word(name === next_dealer ? "eastDealer" : next_winds[name])),
        h("bdi", {}, name),
        h("b", { class: chips[name] <= 0 ? "amount loss" : "amount" }, chips[name]),
      ),
    );
  return h(
    "div",
    { class: "scoreboard" },
    h("ul", {}, seats),
    duanma_next && h("p", { class: "duanma" }, t("duanmaOn")),
  );
}

/** @param {Line} line */
export function describe(line) {
  const { type, winner, players = [] } = line;
  if (type === "rebuy") return t("bought", { name: `${line.player}`, chips: `${line.bought}` });
  if (type === "seating")
    return t("labelled", {
      label: t("seating"),
      value: players.map((name) => name ?? t("emptyChair")).join(t("comma")),
    });
  if (type === "transfer") return t("transfer");
  if (winner === null) return t(type === "result" ? "result" : "draw");
  const figures = type === "result" ? t("result") : headline(line.seats[winner]);
  return t(line.self_draw ? "wonDrawn" : "won", { name: winner, figures });
}

/** Who pays whom and, for seats given as tiles, why. @param {Line} line */
export function lineDetails(line) {
  const byTiles = Object.entries(line.seats).filter(
    ([, seat]) => !seat.hu.items.some((item) => item.code === "counted"),
  );
  const sums = byTiles.map(([name, seat]) =>
    h("details", {}, h("summary", {}, `${name} · ${headline(seat)}`), stack(seatView(seat))),
  );
  return [...notes(line.warnings, "warning"), paymentsView(line.payments), ...sums];
}

/** All that decided who paid, and on whose word. @param {Line} line @param {Entry} entry */
function factsOf(line, entry) {
  if (line.type !== "deal") return [isReduced(entry) && t("keptResult"), line.note];
  /** @param {"dealer" | "duanma"} what @param {string} fact */
  const sourced = (what, fact) =>
    what in entry ? t(isKept(entry, what) ? "keptFact" : "statedFact", { fact }) : fact;
  return [
    sourced("dealer", t("dealtBy", { name: line.dealer })),
    (line.duanma || "duanma" in entry) && sourced("duanma", t(line.duanma ? "duanma" : "noDuanma")),
    line.special && word(line.special),
    line.discarder && t("discardedBy", { name: line.discarder }),
    line.liable && t("paidAll", { name: line.liable }),
    line.note,
  ];
}

/** The newest entry first.
 * @param {MatchAnswer} answer @param {Entry[]} entries @param {import("./overview.js").Actions} actions
 */
export function ledger({ players, deals }, entries, { correct, insert }) {
  const rows = deals.map((line, place) => {
    const entry = entries[place];
    const facts = factsOf(line, entry);
    const isSet = "dealer" in entry || "duanma" in entry || isReduced(entry);
    const summary = h(
      "summary",
      {},
      h("span", {}, h("b", { class: "number-badge" }, line.number), describe(line)),
      line.warnings.length > 0 &&
        h("mark", {}, t(line.warnings.some(({ doubt }) => doubt) ? "paidAsStated" : "hasWarning")),
      h("small", {}, facts.filter(Boolean).join(" · ")),
      Object.values(line.net).some(Boolean) && netView(line.net, players),
    );
    const body = stack();
    const open = () =>
      fill(
        body,
        lineDetails(line),
        row(
          button(t("correct"), () => correct(place)),
          isSet && button(t("clearStated"), () => correct(place, true)),
          button(t("insertBefore"), () => insert(place)),
        ),
      );
    return h("li", {}, h("details", { ontoggle: open }, summary, body));
  });
  return card(t("ledger"), h("ul", { class: "ledger" }, rows.reverse()));
}

/**
 * @template {import("../api/types.js").Schemas["Figures"]} Row
 * @param {Row[]} rows @param {[string, (row: Row) => number | string][]} columns Those after the net.
 */
export function standingsTable(rows, columns) {
  const cells = rows.map((row) => [
    [h("b", { class: "number-badge" }, row.rank), h("bdi", {}, row.player)],
    signed(row.net),
    ...columns.map(([, figure]) => figure(row)),
  ]);
  return table(
    "standings",
    t("standings"),
    [t("player"), t("netResult"), ...columns.map(([head]) => head)],
    cells,
  );
}

/** @param {MatchAnswer["settle_up"]} debts */
export function settleUpView(debts) {
  const owed = debts.length ? paymentsView(debts) : h("p", { class: "muted" }, t("square"));
  return h("div", { class: "settle-up" }, owed);
}

/** @param {MatchAnswer} answer */
export function standingsView({ standings, settle_up }) {
  /** @type {[string, (row: MatchAnswer["standings"][0]) => number][]} */
  const columns = [
    [t("chips"), (row) => row.chips],
    [t("wins"), (row) => row.wins],
  ];
  if (standings.some((row) => row.bought))
    columns.splice(1, 0, [t("boughtChips"), (row) => row.bought]);
  return [standingsTable(standings, columns), h("h3", {}, t("settleUp")), settleUpView(settle_up)];
}

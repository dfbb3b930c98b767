// A match's answer, drawn: the scoreboard, the ledger and the standings.

import { notes } from "./controls.js";
import { button, card, fill, h, signed } from "./dom.js";
import { t, word } from "./language.js";
import { headline, netView, paymentsView, seatView, table } from "./score-view.js";

/** @import { Line, MatchAnswer } from "./types.js" */

/** The dealer, the winds, the chips and 断码. @param {MatchAnswer} answer */
export function scoreboard({ players, chips, next_dealer, next_winds, duanma_next }) {
  const seats = players.map((name) =>
    h(
      "li",
      { class: name === next_dealer && "dealer" },
      h("small", {}, word(name === next_dealer ? "eastDealer" : next_winds[name])),
      h("bdi", {}, name),
      h("b", { class: chips[name] <= 0 && "loss" }, chips[name]),
    ),
  );
  return [h("ul", {}, seats), duanma_next && h("p", { class: "duanma" }, t("duanmaOn"))];
}

/** @param {Line} line */
export function describe(line) {
  if (line.type === "rebuy")
    return t("bought", { name: `${line.player}`, chips: `${line.bought}` });
  if (line.type === "transfer") return t("transfer");
  if (line.winner === null) return t("draw");
  const figures = headline(line.seats[line.winner]);
  return t(line.self_draw ? "wonDrawn" : "won", { name: line.winner, figures });
}

/** Who pays whom and, for seats given as tiles, why. @param {Line} line */
export function lineDetails(line) {
  const byTiles = Object.entries(line.seats).filter(
    ([, seat]) => !seat.hu.items.some((item) => item.code === "counted"),
  );
  const sums = byTiles.map(([name, seat]) =>
    h(
      "details",
      {},
      h("summary", {}, `${name} · ${headline(seat)}`),
      h("div", { class: "stack" }, seatView(seat)),
    ),
  );
  return [...notes(line.warnings, "warning"), paymentsView(line.payments), ...sums];
}

/** The newest entry first. @param {MatchAnswer} answer @param {(id: string) => void} correct */
export function ledger({ players, deals }, correct) {
  const rows = deals.map((line) => {
    const dealt = line.type === "deal";
    const facts = [
      dealt && t("dealtBy", { name: line.dealer }),
      dealt && line.duanma && t("duanma"),
    ];
    const summary = h(
      "summary",
      {},
      h("span", {}, h("b", { class: "number-badge" }, line.number), describe(line)),
      line.warnings.length > 0 && h("mark", {}, t("hasWarning")),
      h("small", {}, [...facts, line.note].filter(Boolean).join(" · ")),
      line.payments.length > 0 && netView(players, line.net),
    );
    const body = h("div", { class: "stack" });
    const open = () =>
      fill(
        body,
        lineDetails(line),
        button(t("correct"), () => correct(line.id)),
      );
    return h("li", {}, h("details", { ontoggle: open }, summary, body));
  });
  return card(t("ledger"), h("ul", { class: "ledger" }, rows.reverse()));
}

/** @param {MatchAnswer} answer */
export function standingsView({ standings, settle_up }) {
  const bought = standings.some((row) => row.bought);
  const heads = [
    t("player"),
    t("netResult"),
    t("chips"),
    ...(bought ? [t("boughtChips")] : []),
    t("wins"),
  ];
  const rows = standings.map((row) => {
    const figures = [signed(row.net), row.chips, ...(bought ? [row.bought] : []), row.wins];
    const who = h("th", { scope: "row" }, h("b", { class: "number-badge" }, row.rank), row.player);
    return h(
      "tr",
      {},
      who,
      figures.map((figure) => h("td", {}, figure)),
    );
  });
  return [
    table("standings", heads, rows),
    h("h3", {}, t("settleUp")),
    settle_up.length ? paymentsView(settle_up) : h("p", { class: "muted" }, t("square")),
  ];
}

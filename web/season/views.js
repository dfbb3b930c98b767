// A season's answer, drawn.

import { settleUpView, standingsTable } from "../match/views.js";
import { chart } from "../ui/chart.js";
import { card, h, stack } from "../ui/dom.js";
import { t } from "../words/language.js";

/** @import { Schemas, SeasonAnswer } from "../api/types.js" */

/** A sheet may not say who won. @param {Schemas["Figures"]} row */
const winsOf = ({ wins, wins_known }) => (wins_known ? wins : wins ? `${wins}+` : "?");

/** @param {(Schemas["Figures"] & {matches?: number})[]} standings */
export function seasonStandings(standings) {
  /** @type {[string, (row: typeof standings[0]) => number | string][]} */
  const columns = [
    [t("matches"), (one) => one.matches ?? ""],
    [t("deals"), (one) => one.deals],
    [t("wins"), winsOf],
  ];
  return standingsTable(standings, columns.slice(standings[0]?.matches ? 0 : 1));
}

/** Each player's net, match by match. @param {SeasonAnswer} answer */
export function seasonChart({ standings, matches }) {
  const points = [0, ...matches.map((match) => match.number)].map((number) =>
    Object.fromEntries(
      standings.map(({ player, record }) => [
        player,
        record.filter((finish) => finish.match <= number).at(-1)?.running ?? 0,
      ]),
    ),
  );
  return card(
    t("seasonChart"),
    chart(
      t("seasonChart"),
      standings.map((one) => one.player),
      points,
    ),
  );
}

/** @param {SeasonAnswer} answer */
export function monthsView({ months }) {
  const tables = months.flatMap(({ month, standings }) => [
    h("h3", {}, month),
    seasonStandings(standings),
  ]);
  return (
    months.length > 1 &&
    h("details", { class: "card months" }, h("summary", {}, t("byMonth")), stack(tables))
  );
}

/** @param {SeasonAnswer} answer */
export function debtsView({ settle_up, settled_to: day }) {
  const debts = settle_up.map(({ payer, payee, chips }) => ({
    payer: payer ?? t("feeKeeper"),
    payee: payee ?? t("feeKeeper"),
    chips,
  }));
  const since = day && h("p", { class: "muted" }, t("settledSince", { day }));
  return card(t("settleUp"), since, settleUpView(debts));
}

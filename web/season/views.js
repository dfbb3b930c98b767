// A season's answer, drawn, and the controls that join two names.

import { standingsTable } from "../match/views.js";
import { chart } from "../ui/chart.js";
import { menu } from "../ui/controls.js";
import { button, card, h, row } from "../ui/dom.js";
import { t } from "../words/language.js";

/** @import { SeasonAnswer } from "../api/types.js" */

/** @param {SeasonAnswer} answer */
export function seasonStandings({ standings }) {
  return standingsTable(standings, [
    [t("matches"), (one) => one.matches],
    [t("deals"), (one) => one.deals],
    [t("wins"), (one) => one.wins],
  ]);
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

/** @param {string[]} names @param {Record<string, string>} aliases @param {(aliases: Record<string, string>) => void} change */
export function aliasControls(names, aliases, change) {
  const chosen = ["", ""];
  const options = [["", "—"], ...names.map((name) => [name, name])];
  const menus = [t("aliasFrom"), t("aliasTo")].map((label, at) =>
    menu(label, options, "", (name) => (chosen[at] = name)),
  );
  const join = () => chosen.every(Boolean) && change({ ...aliases, [chosen[0]]: chosen[1] });
  const joined = Object.entries(aliases).map(([alias, name]) => {
    const part = () =>
      change(Object.fromEntries(Object.entries(aliases).filter(([other]) => other !== alias)));
    return row(h("span", {}, `${alias} → ${name}`), button(t("unjoin"), part));
  });
  return h(
    "details",
    { class: "card", open: joined.length > 0 },
    h("summary", {}, t("joinNames")),
    h("div", { class: "stack" }, joined, menus, button(t("join"), join)),
  );
}

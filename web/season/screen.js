// A season, over the saved matches that the user picks.

import { call, failure, Refused, turns } from "../api/client.js";
import { sharer } from "../api/sharing.js";
import { matchFacts, matchName, matchRequest } from "../match/calls.js";
import { companyAt } from "../match/changes.js";
import { importControls } from "../match/importing.js";
import { prefer, preferences } from "../store/preferences.js";
import { allSaves, watchSaves } from "../store/saves.js";
import { messageOf, note, toggle } from "../ui/controls.js";
import { button, card, fill, h, markStale, pane, row, stack } from "../ui/dom.js";
import { t } from "../words/language.js";
import { aliasControls, seasonChart, seasonStandings } from "./views.js";

/** @import { Finding, SeasonAnswer } from "../api/types.js" */
/** @import { SavedMatch } from "../store/format.js" */

/** @param {Finding} finding */
function inWords(finding) {
  const entry = finding.pointer.split("/")[4];
  const message = messageOf(finding);
  const value = entry ? t("inEntry", { number: Number(entry) + 1, message }) : message;
  return finding.source ? t("labelled", { label: finding.source, value }) : value;
}

/** @param {object} request @param {SeasonAnswer} answer @param {AbortSignal} signal */
function seasonView(request, answer, signal) {
  const status = h("div");
  const share = sharer("season", request, "longgang-season", signal, (said) => fill(status, said));
  const sharing = row(
    button(t("copyAsText"), () => share("chat")),
    button(t("csv"), () => share("csv")),
  );
  const warnings = answer.warnings.filter(({ code }) => code !== "unused_alias");
  return [
    card(t("standings"), seasonStandings(answer), sharing, status),
    ...warnings.map((warning) => note(inWords(warning), "warning")),
    seasonChart(answer),
  ];
}

/** @param {AbortSignal} signal */
export async function seasonScreen(signal) {
  const [list, result, names] = [stack(), stack(), h("div")];
  const nextTurn = turns();
  /** The oldest first. @type {SavedMatch[]} */
  let saved = [];
  const picked = () => saved.filter((match) => preferences().season?.includes(match.id));

  async function refresh() {
    const [isLatest, matches, aliases] = [nextTurn(), picked(), preferences().aliases ?? {}];
    const players = [...new Set(matches.flatMap((match) => companyAt(match).haveSat))];
    const join = (/** @type {Record<string, string>} */ next) => {
      prefer({ aliases: next });
      refresh();
    };
    fill(names, matches.length > 0 && aliasControls(players, aliases, join));
    const request = {
      matches: matches.map(matchRequest),
      names: matches.map((match) => `${matchName(match)} (${matchFacts(match)})`),
      aliases,
    };
    markStale(result, true);
    const outcome = matches.length && (await call("season", request).catch((error) => ({ error })));
    if (!isLatest()) return;
    markStale(result, false);
    if (!outcome) fill(result, note(t("pickMatches"), "hint"));
    else if (!outcome.error) fill(result, seasonView(request, outcome, signal));
    else if (!(outcome.error instanceof Refused)) fill(result, failure(outcome.error, refresh));
    else
      fill(
        result,
        /** @type {Refused} */ (outcome.error).faults.map((fault) => note(inWords(fault), "fault")),
      );
  }

  /** @param {string[]} ids @param {boolean} on */
  function pick(ids, on) {
    const others = (preferences().season ?? []).filter((id) => !ids.includes(id));
    prefer({ season: on ? [...others, ...ids] : others });
  }

  async function redraw() {
    saved = (await allSaves()).flatMap((save) => save.match ?? []).reverse();
    const boxes = saved.map((match) =>
      toggle(`${matchName(match)} · ${matchFacts(match)}`, picked().includes(match), (on) => {
        pick([match.id], on);
        refresh();
      }),
    );
    fill(list, boxes.length ? boxes.reverse() : h("p", { class: "muted" }, t("noSaves")));
    refresh();
  }

  /** @param {string[]} ids @param {boolean} on */
  function pickAndRedraw(ids, on) {
    pick(ids, on);
    redraw();
  }
  const all = (/** @type {boolean} */ on) => () =>
    pickAndRedraw(
      saved.map((match) => match.id),
      on,
    );
  const picking = card(
    t("seasonMatches"),
    row(button(t("pickAll"), all(true)), button(t("pickNone"), all(false))),
    list,
    importControls((ids) => pickAndRedraw(ids, true)),
  );
  watchSaves(redraw, signal);
  await redraw();
  return pane(h("div", { class: "columns" }, picking, stack(result, names)));
}

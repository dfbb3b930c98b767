// A season, over the saved matches that the user picks.

import { call, failure, Refused, turns } from "../api/client.js";
import { matchFacts, matchName, matchRequest } from "../match/calls.js";
import { companyAt } from "../match/changes.js";
import { importControls } from "../match/importing.js";
import { prefer, preferences } from "../store/preferences.js";
import { allSaves, watchSaves } from "../store/saves.js";
import { note, toggle } from "../ui/controls.js";
import { offerText } from "../ui/dialogs.js";
import { button, card, fill, h, markStale, pane, row, stack } from "../ui/dom.js";
import { t } from "../words/language.js";
import { aliasControls, seasonChart, seasonStandings } from "./views.js";

/** @import { Finding, SeasonAnswer } from "../api/types.js" */
/** @import { SavedMatch } from "../store/format.js" */

/** With each match called by its name. @param {Finding} finding @param {SavedMatch[]} matches */
function inWords({ pointer, message }, matches) {
  const name = (/** @type {string} */ place) =>
    `${matchName(matches[Number(place)])} (${matchFacts(matches[Number(place)])})`;
  const [, list, place, , entry] = pointer.split("/");
  let value = message.replace(/\/matches\/(\d+)/g, (_, other) => name(other));
  if (entry) value = t("inEntry", { number: Number(entry) + 1, message: value });
  return list === "matches" && place ? t("labelled", { label: name(place), value }) : value;
}

/** @param {object} request @param {SeasonAnswer} answer @param {SavedMatch[]} matches @param {AbortSignal} signal */
function seasonView(request, answer, matches, signal) {
  const status = h("div");
  /** @param {"chat" | "csv"} format */
  async function share(format) {
    try {
      const { text } = await call(`season/${format}`, request);
      fill(status);
      if (!signal.aborted)
        offerText(
          t(format === "csv" ? "csv" : "copyAsText"),
          text,
          format === "csv" ? "longgang-season.csv" : undefined,
        );
    } catch (error) {
      fill(
        status,
        failure(error, () => share(format), { byHand: true }),
      );
    }
  }
  const sharing = row(
    button(t("copyAsText"), () => share("chat")),
    button(t("csv"), () => share("csv")),
  );
  const warnings = answer.warnings.filter(({ code }) => code !== "unused_alias");
  return [
    card(t("standings"), seasonStandings(answer), sharing, status),
    ...warnings.map((warning) => note(inWords(warning, matches), "warning")),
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
    const request = { matches: matches.map(matchRequest), aliases };
    markStale(result, true);
    const outcome = matches.length && (await call("season", request).catch((error) => ({ error })));
    if (!isLatest()) return;
    markStale(result, false);
    if (!outcome) fill(result, note(t("pickMatches"), "hint"));
    else if (!outcome.error) fill(result, seasonView(request, outcome, matches, signal));
    else if (!(outcome.error instanceof Refused)) fill(result, failure(outcome.error, refresh));
    else
      fill(
        result,
        /** @type {Refused} */ (outcome.error).faults.map((fault) =>
          note(inWords(fault, matches), "fault"),
        ),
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

// A season, over the matches and sheets that the user picks. It is drawn from storage, and again
// whenever any tab changes that.
import { attempt, call, failure, turns } from "../api/client.js";
import { Refused } from "../api/errors.js";
import { sharer } from "../api/sharing.js";
import { importControls } from "../files/importing.js";
import { questionView, withWay } from "../files/sheet-options.js";
import { prefer, preferences } from "../store/preferences.js";
import { storeSheet } from "../store/sheets.js";
import { PREFERENCES, throttled, watch } from "../store/watch.js";
import { field, messageOf, note, textBox } from "../ui/controls.js";
import { button, card, fill, h, markStale, pane, row, stack } from "../ui/dom.js";
import { t } from "../words/language.js";
import { joinControls } from "./joins.js";
import { counted, isTicked, latest, ticking, tickingAll } from "./picks.js";
import { loadSources, sourceRow } from "./sources.js";
import { debtsView, monthsView, seasonChart, seasonStandings } from "./views.js";

/** @import { Finding, SeasonAnswer } from "../api/types.js" */
/** @import { Preferences } from "../store/preferences.js" */

/** A longer list starts folded, so that the standings are in view. */
const SHORT_LIST = 3;

/** @param {Finding} finding */
function inWords(finding) {
  const [, , , list, entry] = finding.pointer.split("/");
  const message = messageOf(finding);
  const value =
    list === "deals" && entry ? t("inEntry", { number: Number(entry) + 1, message }) : message;
  return finding.source ? t("labelled", { label: finding.source, value }) : value;
}

/** A doubt about the season, and not about one of its deals. @param {Finding} finding */
const isSeasons = ({ doubt, pointer }) => doubt && !pointer.includes("/deals/");

/** @param {Finding} finding */
const keyOf = ({ code, source }) => `${code} ${source}`;

/** @param {{aliases: Record<string, string>}} request @param {SeasonAnswer} answer @param {AbortSignal} signal */
function seasonView(request, answer, signal) {
  // A join may be for matches that are not ticked now. That is nothing to warn of, here or in a post.
  const joins = Object.entries(request.aliases);
  const isIdle = (/** @type {Finding} */ { code, pointer }, /** @type {string} */ alias) =>
    code === "unused_alias" &&
    pointer === `/aliases/${alias}` &&
    !joins.some(([, name]) => name === alias);
  const used = joins.filter(
    ([alias]) => !answer.warnings.some((warning) => isIdle(warning, alias)),
  );
  const warnings = answer.warnings.filter(
    (warning) => !joins.some(([alias]) => isIdle(warning, alias)),
  );
  const status = h("div");
  const shared = { ...request, aliases: Object.fromEntries(used) };
  const share = sharer("season", shared, "longgang-season", signal, (said) => fill(status, said));
  const sharing = row(
    button(t("copyAsText"), () => share("chat")),
    button(t("csv"), () => share("csv")),
    button(t("xlsx"), () => share("xlsx")),
  );
  return [
    card(answer.title ?? t("standings"), seasonStandings(answer.standings), sharing, status),
    ...warnings.map((warning) => note(inWords(warning), "warning")),
    debtsView(answer),
    monthsView(answer),
    answer.matches.length > 0 && seasonChart(answer),
  ];
}

/** @param {(changes: Preferences) => void} save */
function headingFields(save) {
  const names = /** @type {const} */ (["title", "from", "to", "settled_to"]);
  const boxes = names.map((name) => {
    const box = textBox("", () => {}, name === "title" ? { maxlength: 100 } : { type: "date" });
    box.addEventListener("change", () =>
      save({ seasonHeading: { ...preferences().seasonHeading, [name]: box.value.trim() } }),
    );
    return box;
  });
  function show() {
    for (const [at, box] of boxes.entries()) {
      if (box !== document.activeElement)
        box.value = preferences().seasonHeading?.[names[at]] ?? "";
    }
  }
  const { from, to, settled_to } = preferences().seasonHeading ?? {};
  const fields = [t("matchTitle"), t("seasonFrom"), t("seasonTo"), t("settledTo")].map(
    (label, at) => field(label, boxes[at]),
  );
  return {
    element: h(
      "details",
      { open: Boolean(from || to || settled_to) },
      h("summary", {}, t("seasonHeading")),
      stack(fields),
    ),
    show,
  };
}

/** @param {AbortSignal} signal */
export async function seasonScreen(signal) {
  const [list, result, status, tally] = [
    h("div", { class: "stack sources" }),
    h("div", { class: "stack result" }),
    h("div"),
    h("summary"),
  ];
  const [nextTurn, nextLoad] = [turns(), turns()];
  /** @type {Awaited<ReturnType<typeof loadSources>>} */
  let stored = { sources: [], damaged: [] };
  let asked = "";

  /** @param {Preferences} changes */
  const save = (changes) => fill(status, !prefer(changes) && note(t("notRemembered"), "warning"));
  /** @param {string} id @param {boolean} on */
  const tick = (id, on) => save(ticking(stored.sources, preferences(), id, on));

  const stated = () => preferences().seasonStated ?? [];

  function requestWith(aliases = preferences().aliases ?? {}) {
    const picked = counted(stored.sources, preferences());
    const [matches, names] = [
      picked.map(({ request }) => request),
      picked.map(({ label }) => label),
    ];
    return {
      ...preferences().seasonHeading,
      matches,
      names,
      aliases,
      order: "date",
      as_stated: stated().length > 0,
    };
  }

  async function refresh() {
    const [request, ids] = [
      requestWith(),
      counted(stored.sources, preferences()).map(({ id }) => id),
    ];
    for (const box of list.querySelectorAll("input")) box.checked = ids.includes(box.value);
    fill(tally, t("countedOf", { count: ids.length, of: stored.sources.length }));
    heading.show();
    const lost = stored.damaged.filter((id) => isTicked(preferences(), id)).length;
    const asking = JSON.stringify([request, lost, stated()]);
    if (asked === asking) return;
    asked = asking;
    const isLatest = nextTurn();
    markStale(result, true);
    const outcome = ids.length && (await call("season", request).catch((error) => ({ error })));
    if (!isLatest()) return;
    markStale(result, false);
    joins.show((outcome.standings ?? []).map((/** @type {{player: string}} */ row) => row.player));
    fill(
      result,
      lost > 0 && note(t("damagedInSeason", { count: lost }), "fault"),
      outcomeView(request, outcome),
    );
    result.querySelector(".note button")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {ReturnType<typeof requestWith>} request @param {any} outcome */
  function outcomeView(request, outcome) {
    if (!outcome) return note(t("pickMatches"), "hint");
    const { error } = outcome;
    if (error)
      return error instanceof Refused ? error.faults.map(question) : failure(error, reload);
    /** @type {Finding[]} */
    const open = outcome.warnings.filter(
      (/** @type {Finding} */ one) => isSeasons(one) && !stated().includes(keyOf(one)),
    );
    return open.length ? open.map(question) : seasonView(request, outcome, signal);
  }

  /** An answer is stored with the sheet that takes it. @param {Finding} finding */
  function question(finding) {
    const said = inWords(finding);
    if (isSeasons(finding)) {
      const state = () => save({ seasonStated: [...stated(), keyOf(finding)] });
      return note(said, "warning", button(t("countAsStated"), state));
    }
    const sheet = counted(stored.sources, preferences())[Number(finding.pointer.split("/")[2])]
      ?.sheet;
    if (!sheet) return note(said, "fault");
    return questionView(finding, said, (way) => {
      markStale(result, true);
      const source = { ...sheet.source, ...withWay(sheet.source, way) };
      return attempt(status, () => storeSheet({ ...sheet, source }));
    });
  }

  async function reload() {
    const isLatest = nextLoad();
    const loaded = await loadSources().catch((error) => ({ error }));
    if (!isLatest()) return;
    if ("error" in loaded) return fill(result, failure(loaded.error, reload));
    [stored, asked] = [loaded, ""];
    const rows = stored.sources.map((source) => sourceRow(source, (on) => tick(source.id, on)));
    fill(list, rows.length ? rows.reverse() : h("p", { class: "muted" }, t("noSaves")));
    refresh();
  }

  const joins = joinControls((aliases) => call("season", requestWith(aliases)));
  const heading = headingFields(save);
  const importing = importControls(async (outcomes) => {
    await reload();
    for (const { matchId, failed } of outcomes) {
      const family = stored.sources.find(({ id }) => id === matchId)?.family;
      if (!failed && family) tick(latest(stored.sources, family, matchId).id, true);
    }
  });
  const reloadSoon = throttled(reload);
  watch((subject) => (subject === PREFERENCES ? refresh() : reloadSoon()), signal);
  await reload();
  const open =
    stored.sources.length <= SHORT_LIST || !counted(stored.sources, preferences()).length;
  const picking = card(
    t("seasonMatches"),
    row(
      button(t("pickAll"), () => save(tickingAll(true))),
      button(t("pickNone"), () => save(tickingAll(false))),
    ),
    h("details", { open }, tally, list),
    status,
    importing,
    heading.element,
  );
  return pane(h("div", { class: "columns" }, picking, stack(result, joins.element)));
}

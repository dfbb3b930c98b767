// A sheet counts only once its user has seen how it was read, and has had the chance to correct that.
import { call, failure, turns } from "../api/client.js";
import { Refused } from "../api/errors.js";
import { seasonStandings } from "../season/views.js";
import { messageOf, nextBoxOnEnter, notes, toggle } from "../ui/controls.js";
import { answer, choose } from "../ui/dialogs.js";
import { button, fill, h, markStale, stack } from "../ui/dom.js";
import { t } from "../words/language.js";
import { chosenTicks, optionFields, questionView, withWay } from "./sheet-options.js";

/** @import { Schemas, SeasonAnswer } from "../api/types.js" */
/** @import { Change, Source } from "./sheet-options.js" */

const TYPING_PAUSE_MS = 300;
const AT_ONCE = 100;

/** @param {Schemas["SheetRead"]} read */
function readingLine({ worksheet, label, matches: count, first_date: first, last_date: last }) {
  const span = first && last ? t("sheetSpan", { count, first, last }) : t("sheetCount", { count });
  return h("p", {}, h("b", {}, [worksheet, span].filter(Boolean).join(" · ")), h("br"), label);
}

/** @param {Schemas["SetAside"]} line @param {Source} source @param {Change} change */
function lineView({ worksheet, row, column, why, label, text, options }, source, change) {
  const place = [worksheet, row && t("sheetRow", { row }), column && t("sheetColumn", { column })];
  const said = t("labelled", { label: [...place, label].filter(Boolean).join(" · "), value: text });
  if (!(options && (row || column))) return h("p", {}, said);
  return toggle(said, why === "counted", () => change(withWay(source, options)));
}

/** A long list is drawn a part at a time, and none of it is left out.
 * @param {string} look @param {string} title @param {Schemas["SetAside"][]} lines @param {boolean} open
 * @param {(line: Schemas["SetAside"]) => Element} view
 */
function linesView(look, title, lines, open, view) {
  const list = stack();
  function showMore() {
    const shown = list.children.length;
    list.append(...lines.slice(shown, shown + AT_ONCE).map(view));
    more.hidden = list.children.length === lines.length;
  }
  const more = button(t("showMore"), showMore);
  showMore();
  return (
    lines.length > 0 &&
    h("details", { class: `lines ${look}`, open }, h("summary", {}, title), list, more)
  );
}

/** What might be a result comes first, and talk last. @param {SeasonAnswer} season @param {Source} source @param {Change} change */
function allLines({ sheets }, source, change) {
  const aside = sheets.flatMap((read) => read.set_aside);
  const isTalk = (/** @type {Schemas["SetAside"]} */ { why }) => why === "talk";
  const [others, talk] = [aside.filter((line) => !isTalk(line)), aside.filter(isTalk)];
  const counted = sheets.flatMap((read) => read.counted ?? []);
  const view = (/** @type {Schemas["SetAside"]} */ line) => lineView(line, source, change);
  return [
    linesView("set-aside", t("setAsideCount", { count: others.length }), others, true, view),
    linesView(
      "counted",
      t("countedLines", { count: counted.length }),
      counted,
      counted.length <= 20,
      view,
    ),
    linesView("talk", t("talkLines", { count: talk.length }), talk, false, view),
  ];
}

/** @param {Map<string, boolean>} worksheets Whether each counts. @param {Change} change */
function worksheetTicks(worksheets, change) {
  const counted = () => [...worksheets.keys()].filter((name) => worksheets.get(name));
  return [...worksheets].map(([name, on]) => {
    const box = toggle(t("worksheet", { name }), on, (now) => {
      worksheets.set(name, now);
      change({ worksheets: counted() });
    });
    // With none named, the API would choose for itself.
    box.children[0].toggleAttribute("disabled", on && counted().length === 1);
    return worksheets.size > 1 && box;
  });
}

/** A refusal lists no worksheets, so those that are known stay.
 * @param {Map<string, boolean>} worksheets @param {SeasonAnswer} season
 */
function noteWorksheets(worksheets, { sheets }) {
  for (const { worksheet, set_aside } of sheets) {
    if (worksheet) worksheets.set(worksheet, true);
    for (const one of set_aside)
      if (one.worksheet && !one.row && !one.column) worksheets.set(one.worksheet, false);
  }
}

/**
 * @param {import("../store/sheets.js").SavedSheet} sheet @param {string} [hint] What to say first.
 * @returns {Promise<{source: Source, season: SeasonAnswer | null}>} With no season, it was cancelled.
 */
export async function reviewSheet(sheet, hint = t("howRead")) {
  /** @type {Source} */
  let source = sheet.source;
  /** @type {SeasonAnswer | null} */
  let season = null;
  const [reading, fields, worksheets] = [stack(), stack(), new Map()];
  const [accept, nextTurn] = [answer("yes", t("countIt")), turns()];

  /** @type {Change} */
  function tick(changes) {
    change(changes, 0);
    fill(fields, optionFields(source, change));
  }

  /** @param {any} outcome */
  function readingView({ error, ...read }) {
    if (error && !(error instanceof Refused)) return failure(error, () => change({}));
    const chosen = [...worksheetTicks(worksheets, tick), ...chosenTicks(source, tick)];
    const asked = (/** @type {import("../api/types.js").Finding} */ finding) =>
      questionView(finding, messageOf(finding), (way) => tick(withWay(source, way)));
    if (error) return [...error.faults.map(asked), ...chosen];
    return [
      ...read.sheets.map(readingLine),
      ...notes(read.warnings, "warning"),
      ...chosen,
      ...allLines(read, source, tick),
      seasonStandings(read.standings),
    ];
  }

  /** @param {() => boolean} isLatest */
  async function refresh(isLatest) {
    const outcome =
      isLatest() &&
      (await call("season", { matches: [source], lines: true }).catch((error) => ({ error })));
    if (!isLatest()) return;
    season = outcome.error ? null : outcome;
    if (season) noteWorksheets(worksheets, season);
    fill(reading, readingView(outcome));
    markStale(reading, false);
    accept.disabled = !season;
    options.open ||= !season && !reading.querySelector(".note button");
    // Correcting who plays is then a matter of deleting a name.
    const box = fields.querySelector("input");
    const players = new Set(season?.sheets.flatMap((read) => read.players));
    if (box && !("players" in source)) box.value = [...players].join(t("comma"));
  }

  /** @param {Source} changes */
  function change(changes, pause = TYPING_PAUSE_MS) {
    source = Object.fromEntries(
      Object.entries({ ...source, ...changes }).filter(([, v]) => v !== null),
    );
    accept.disabled = true;
    markStale(reading, true);
    for (const box of reading.querySelectorAll("input, button"))
      box.toggleAttribute("disabled", true);
    const isLatest = nextTurn();
    setTimeout(() => refresh(isLatest), pause);
  }

  fields.addEventListener("keydown", nextBoxOnEnter);
  const options = h("details", {}, h("summary", {}, t("readOtherwise")), fields);
  const text = h("textarea", { rows: 6, "aria-label": t("pasted") }, source.sheet);
  text.addEventListener("input", () => change({ sheet: text.value }));
  const editing = "sheet" in source && h("details", {}, h("summary", {}, t("editText")), text);
  tick({});
  const top = h("p", { class: "muted", tabindex: -1, autofocus: true }, hint);
  const isAccepted = await choose(sheet.name, [top, reading, options, editing], [accept]);
  return { source, season: isAccepted ? season : null };
}

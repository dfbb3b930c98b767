// A sheet counts only once its user has seen how it was read, and has had the chance to correct that.
import { call, failure, turns } from "../api/client.js";
import { Refused } from "../api/errors.js";
import { seasonStandings } from "../season/views.js";
import { storeSheet } from "../store/sheets.js";
import { messageOf, nextBoxOnEnter, note, toggle } from "../ui/controls.js";
import { answer, choose } from "../ui/dialogs.js";
import { fill, h, markStale, stack } from "../ui/dom.js";
import { t } from "../words/language.js";
import { chosenTicks, optionFields, wayTick, wayWords } from "./sheet-options.js";

/** @import { Finding, Schemas, SeasonAnswer } from "../api/types.js" */
/** @import { Change, Source } from "./sheet-options.js" */

const TYPING_PAUSE_MS = 300;
const MOST_LISTED = 100;

/** @param {Schemas["SheetRead"]} read */
function readingLine({ worksheet, label, matches: count, first_date: first, last_date: last }) {
  const span = first && last ? t("sheetSpan", { count, first, last }) : t("sheetCount", { count });
  return h("p", {}, h("b", {}, [worksheet, span].filter(Boolean).join(" · ")), h("br"), label);
}

/** @param {Finding[]} findings @param {"fault" | "warning"} tone @param {Source} source @param {Change} change */
function doubts(findings, tone, source, change) {
  return findings.flatMap((finding) => [
    note(messageOf(finding), tone),
    ...(finding.options ?? []).map((way) => wayTick(wayWords(way), way, source, change)),
  ]);
}

/** @param {SeasonAnswer} season @param {Source} source @param {Change} change */
function setAsideView({ sheets }, source, change) {
  const all = sheets.flatMap((read) => read.set_aside);
  const items = all
    .slice(0, MOST_LISTED)
    .map(({ worksheet, row, column, label, text, options }) => {
      const place = [
        worksheet,
        row && t("sheetRow", { row }),
        column && t("sheetColumn", { column }),
      ];
      const said = t("labelled", {
        label: [...place, label].filter(Boolean).join(" · "),
        value: text,
      });
      return options && (row || column) ? wayTick(said, options, source, change) : h("p", {}, said);
    });
  const more =
    all.length > MOST_LISTED && h("p", {}, t("andMore", { count: all.length - MOST_LISTED }));
  const summary = h("summary", {}, t("setAsideCount", { count: all.length }));
  return (
    all.length > 0 &&
    h("details", { class: "set-aside", open: all.length <= 8 }, summary, stack(items, more))
  );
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

/** @param {import("../store/sheets.js").SavedSheet} sheet @returns {Promise<SeasonAnswer | null>} Null unless it was stored. */
export async function reviewSheet(sheet) {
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
    if (error) return [...doubts(error.faults, "fault", source, tick), ...chosen];
    return [
      ...read.sheets.map(readingLine),
      ...doubts(read.warnings, "warning", source, tick),
      ...chosen,
      setAsideView(read, source, tick),
      seasonStandings(read.standings),
    ];
  }

  /** @param {() => boolean} isLatest */
  async function refresh(isLatest) {
    const outcome =
      isLatest() && (await call("season", { matches: [source] }).catch((error) => ({ error })));
    if (!isLatest()) return;
    season = outcome.error ? null : outcome;
    if (season) noteWorksheets(worksheets, season);
    fill(reading, readingView(outcome));
    markStale(reading, false);
    accept.disabled = !season;
    options.open ||= !season;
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
    for (const box of reading.querySelectorAll("input")) box.disabled = true;
    const isLatest = nextTurn();
    setTimeout(() => refresh(isLatest), pause);
  }

  fields.addEventListener("keydown", nextBoxOnEnter);
  const options = h("details", {}, h("summary", {}, t("readOtherwise")), fields);
  const text = h("textarea", { rows: 6, "aria-label": t("pasted") }, source.sheet);
  text.addEventListener("input", () => change({ sheet: text.value }));
  const editing = "sheet" in source && h("details", {}, h("summary", {}, t("editText")), text);
  tick({});
  const top = h("p", { class: "muted", tabindex: -1, autofocus: true }, t("howRead"));
  if (!(await choose(sheet.name, [top, reading, options, editing], [accept]))) return null;
  await storeSheet({ ...sheet, source });
  return season;
}

// A sheet counts only once its user has seen how it was read, and has had the chance to correct that.
import { call, failure, turns } from "../api/client.js";
import { seasonStandings } from "../season/views.js";
import { fingerprint } from "../store/format.js";
import { allSheets, storeSheet } from "../store/sheets.js";
import { field, menu, nextBoxOnEnter, notes, numberBox, textBox } from "../ui/controls.js";
import { answer, choose } from "../ui/dialogs.js";
import { fill, h, markStale, stack } from "../ui/dom.js";
import { number } from "../ui/numbers.js";
import { t, word } from "../words/language.js";

/** @import { SeasonAnswer } from "../api/types.js" */
/** @import { SavedSheet } from "../store/sheets.js" */
/** @import { Imported } from "./importing.js" */
/** @typedef {Record<string, any>} Source */

const TYPING_PAUSE_MS = 300;
const VALUES = ["net", "running", "chips"];
const ENCODINGS = ["utf-8", "gbk", "big5", "utf-16", "windows-1252"];

/** @param {Source} source @param {(changes: Source) => void} change */
function optionFields(source, change) {
  /** @param {string} name @param {string} label @param {string[][]} options @param {(text: string) => unknown} read */
  const oneOf = (name, label, options, read = (text) => text) =>
    menu(label, [["", t("automatic")], ...options], `${source[name] ?? ""}`, (text) =>
      change({ [name]: text ? read(text) : null }),
    );
  /** @param {string} name @param {string} label */
  const figure = (name, label) =>
    field(
      label,
      numberBox(`${source[name] ?? ""}`, (text) => change({ [name]: number(text) }), {
        placeholder: t("automatic"),
      }),
    );
  /** @param {string} text */
  const named = (text) =>
    change({
      players: text
        .split(/[,，、]/)
        .map((name) => name.trim())
        .filter(Boolean),
    });
  const players = textBox((source.players ?? []).join(t("comma")), named, {
    placeholder: t("namesWithCommas"),
  });
  return [
    field(t("sheetPlayers"), players),
    oneOf(
      "values",
      t("sheetValues"),
      VALUES.map((name) => [name, word(`${name}_values`)]),
    ),
    figure("starting_chips", t("startingChips")),
    figure("year", t("sheetYear")),
    oneOf(
      "day_first",
      t("sheetDates"),
      [
        ["true", t("dayFirst")],
        ["false", t("monthFirst")],
      ],
      (text) => text === "true",
    ),
    oneOf(
      "encoding",
      t("sheetEncoding"),
      ENCODINGS.map((name) => [name, name.toUpperCase()]),
    ),
  ];
}

/** @param {SeasonAnswer} season */
function readingView(season) {
  const readings = season.sheets.map(({ worksheet, label }) =>
    h("p", {}, worksheet ? t("labelled", { label: worksheet, value: label }) : label),
  );
  return [...readings, ...notes(season.warnings, "warning"), seasonStandings(season.standings)];
}

/** @param {SavedSheet} sheet @returns {Promise<boolean>} Whether it was stored. */
export async function reviewSheet(sheet) {
  /** @type {Source} */
  let source = sheet.source;
  const [reading, accept, nextTurn] = [stack(), answer("yes", t("countIt")), turns()];

  /** @param {() => boolean} isLatest */
  async function refresh(isLatest) {
    const outcome =
      isLatest() && (await call("season", { matches: [source] }).catch((error) => ({ error })));
    if (!isLatest()) return;
    const { error } = outcome;
    fill(reading, error ? failure(error, () => change({})) : readingView(outcome));
    markStale(reading, false);
    accept.disabled = Boolean(error);
    options.open ||= Boolean(error);
    // Correcting who plays is then a matter of deleting a name.
    const box = options.querySelector("input");
    const players = new Set(outcome.sheets?.flatMap((/** @type {Source} */ read) => read.players));
    if (box && !("players" in source)) box.value = [...players].join(t("comma"));
  }

  /** @param {Source} changes */
  function change(changes, pause = TYPING_PAUSE_MS) {
    source = { ...source, ...changes };
    accept.disabled = true;
    markStale(reading, true);
    const isLatest = nextTurn();
    setTimeout(() => refresh(isLatest), pause);
  }

  const fields = h(
    "div",
    { class: "stack", onkeydown: nextBoxOnEnter },
    optionFields(source, change),
  );
  const options = h("details", {}, h("summary", {}, t("readOtherwise")), fields);
  change({}, 0);
  const top = h("p", { class: "muted", tabindex: -1, autofocus: true }, t("howRead"));
  if (!(await choose(sheet.name, [top, reading, options], [accept]))) return false;
  await storeSheet({ ...sheet, source });
  return true;
}

/** @param {string} name @param {string} file In base64. @returns {Promise<Imported>} */
export async function importSheet(name, file) {
  const id = fingerprint(file);
  if ((await allSheets()).some((sheet) => sheet.id === id))
    return { said: t("alreadyHere"), sheetId: id };
  const stored = await reviewSheet({
    version: 1,
    id,
    name,
    added: new Date().toISOString(),
    source: { file },
  });
  return stored
    ? { said: t("sheetImported"), sheetId: id }
    : { said: t("notImported"), failed: true };
}

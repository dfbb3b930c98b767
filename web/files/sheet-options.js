// What the user may say of a sheet: in boxes and menus, or by answering a question.
import { field, menu, note, numberBox, textBox, toggle } from "../ui/controls.js";
import { button, row } from "../ui/dom.js";
import { number } from "../ui/numbers.js";
import { t, word } from "../words/language.js";

/** @typedef {Record<string, any>} Source A sheet with its options, or some of those. */
/** @typedef {(changes: Source) => void} Change Null takes an option away. */

/** Each tick adds to one of these lists. Any other option is replaced. */
const LISTS = [
  "skip_rows",
  "keep_rows",
  "skip_columns",
  "keep_columns",
  "prefer_rows",
  "prefer_columns",
  "fees",
];
const WITHOUT_A_BOX = [...LISTS, "losses", "layout", "header_row"];
const VALUES = ["net", "running", "running_afresh", "running_on", "chips"];
const ENCODINGS = ["utf-8", "gbk", "big5", "utf-16", "windows-1252"];

/** @param {Source} source @param {Change} change */
export function optionFields(source, change) {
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

/** The fields that change when the API's `way` is added to a sheet. @param {Source} source @param {Source} way */
export function withWay(source, way) {
  const added = Object.entries(way).map(([name, value]) => [
    name,
    LISTS.includes(name) ? [source[name] ?? [], value].flat() : value,
  ]);
  return Object.fromEntries(added);
}

/** A question or a fault, with a button for each way to settle it.
 * @param {import("../api/types.js").Finding} finding @param {string} said @param {(way: Source) => unknown} choose
 */
export function questionView({ code, options = [], readings = [] }, said, choose) {
  const ways = options.map((way, at) => button(readings[at], () => choose(way)));
  return note(said, code === "unclear_sheet" ? "warning" : "fault", ways.length > 0 && row(ways));
}

/** What has been ticked, so that it can be taken back. @param {Source} source @param {Change} change */
export function chosenTicks(source, change) {
  return WITHOUT_A_BOX.flatMap((name) => {
    const items = [source[name] ?? []].flat();
    return items.map((item) => {
      const rest = items.filter((other) => other !== item);
      return toggle(
        word(`${name}_way`).replace("{value}", () => `${item}`.replace("$", "").replace("!", " ")),
        true,
        () => change({ [name]: rest.length ? rest : null }),
      );
    });
  });
}

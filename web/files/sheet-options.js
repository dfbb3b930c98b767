// What the user may say of a sheet: in boxes and menus, or by a tick beside what is in doubt.
import { field, menu, numberBox, textBox, toggle } from "../ui/controls.js";
import { number } from "../ui/numbers.js";
import { t, word } from "../words/language.js";

/** @typedef {Record<string, any>} Source A sheet with its options, or some of those. */
/** @typedef {(changes: Source) => void} Change Null takes an option away. */

/** Each tick adds to one of these lists. Any other option is replaced. */
const LISTS = ["skip_rows", "keep_rows", "skip_columns", "keep_columns", "fees"];
const WITHOUT_A_BOX = [...LISTS, "losses", "layout", "header_row"];
const VALUES = ["net", "running", "chips"];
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

/** @param {Source} way Options that the API offered. */
export function wayWords(way) {
  const each = Object.entries(way).map(([name, given]) => {
    const value = [given].flat().join(t("comma")).replaceAll("$", "").replaceAll("!", " ");
    if (name === "values") return word(`${given}_values`);
    if (name === "day_first") return `${t("sheetDates")} ${t(given ? "dayFirst" : "monthFirst")}`;
    return word(`${name}_way`).replace("{value}", () => value);
  });
  return each.join(" · ");
}

/** @param {string} label @param {Source} way @param {Source} source @param {Change} change */
export function wayTick(label, way, source, change) {
  const added = Object.entries(way).map(([name, value]) => [
    name,
    LISTS.includes(name) ? [...(source[name] ?? []), ...value] : value,
  ]);
  return toggle(label, false, () => change(Object.fromEntries(added)));
}

/** What has been ticked, so that it can be taken back. @param {Source} source @param {Change} change */
export function chosenTicks(source, change) {
  return WITHOUT_A_BOX.flatMap((name) => {
    const items = [source[name] ?? []].flat();
    return items.map((item) => {
      const rest = items.filter((other) => other !== item);
      return toggle(wayWords({ [name]: item }), true, () =>
        change({ [name]: rest.length ? rest : null }),
      );
    });
  });
}

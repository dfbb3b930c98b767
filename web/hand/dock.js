// What stays under the thumb: the status line, the zones' tabs and the keys. Its size never changes.

import { choice } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, word } from "../words/language.js";
import { press, undo } from "./editing.js";
import { keypad } from "./keypad.js";
import { zonesOf } from "./zones.js";

/** @import { Editing, Seat, Zone } from "./entered.js" */

const MELD_KINDS = ["chow", "pung", "kong", "concealed_kong"];

/** @param {() => Editing} current @param {() => Seat} seat @param {(next: Editing) => void} update */
export function dockView(current, seat, update) {
  /** @type {[Zone, string][]} */
  const zones = zonesOf(seat().won).map((zone) => [zone, word(`${zone}_tab`)]);
  /** @type {[string, string][]} */
  const kinds = MELD_KINDS.map((kind) => [kind, word(kind)]);
  const status = h("div", { class: "status", role: "status" });
  const element = h(
    "div",
    { class: "dock keys" },
    status,
    choice(t("entering"), zones, current().zone, (zone) =>
      update({ ...current(), zone, notice: null }),
    ),
    keypad(
      (code) => update(press(current(), seat(), code)),
      () => update(undo(current())),
    ),
    choice(
      t("meldKind"),
      kinds,
      current().kind,
      (kind) => update({ ...current(), kind }),
      "segments kinds",
    ),
  );

  /** @param {Editing} state */
  function show({ zone, kind }) {
    element.dataset.zone = zone;
    for (const input of element.querySelectorAll("input"))
      input.checked = [zone, kind].includes(input.value);
  }
  return { element, status, show };
}

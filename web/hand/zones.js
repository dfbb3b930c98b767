// The tiles that have been entered, zone by zone, each with its faults.

import { inOrder, meldTiles } from "../tiles/codes.js";
import { tile, tileButton, tileName } from "../tiles/tiles.js";
import { note } from "../ui/controls.js";
import { button, h } from "../ui/dom.js";
import { t, word } from "../words/language.js";
import { remove, swapIn } from "./editing.js";
import { shown, size } from "./entered.js";

/** @import { Finding } from "../api/types.js" */
/** @import { Editing, Seat, Tiles, Zone } from "./entered.js" */
/** @typedef {{findings: Finding[], tone: "fault" | "warning"}} Marks */

/** @param {boolean} won @returns {Zone[]} */
export function zonesOf(won) {
  return [
    "caishen",
    "hand",
    "melds",
    "flowers",
    ...(won ? /** @type {const} */ (["winning_tile"]) : []),
  ];
}

/** @param {Finding} finding */
export const zoneOf = (finding) => finding.pointer.split("/")[1];

/** @param {Tiles} state @param {Zone} zone @param {Marks} marks @param {(place: number) => void} take
 * @param {"remove" | "winWith"} action What a tap on a tile does.
 */
function contents(state, zone, marks, take, action) {
  if (zone === "melds") {
    return state.melds.map((meld, place) => {
      const [tiles, type] = [meldTiles(meld), Array.isArray(meld) ? "" : word(meld.type)];
      const label = t("remove", { name: `${type} ${tiles.map(tileName).join(" ")}` });
      const faulty = marks.findings.some((finding) => finding.pointer === `/melds/${place}`);
      const faces = [...tiles.map((code) => tile(code)), h("small", {}, type)];
      return button(faces, () => take(place), {
        class: faulty ? "meld faulty" : "meld",
        "aria-label": label,
      });
    });
  }
  const held = zone === "hand" || zone === "flowers" ? state[zone] : [state[zone]];
  if (held[0] === "none") return h("span", {}, t("none"));
  return inOrder(held.filter(Boolean)).map((code) =>
    tileButton(code, t(action, { name: tileName(code) }), () => take(held.indexOf(code))),
  );
}

/**
 * @param {Editing} state @param {Seat} seat @param {Marks} marks
 * @param {object} parts
 * @param {(next: Editing) => void} parts.update
 * @param {(finding: Finding, tone: Marks["tone"]) => Element} parts.said
 * @param {Element | false} parts.box For 自摸, or for 分张.
 */
export function zonesView(state, seat, marks, { update, said, box: beside }) {
  const held = shown(state, seat);
  const isSwapping = seat.won && state.zone === "winning_tile" && held.hand.length > 0;
  const own = (/** @type {Zone} */ zone) => marks.findings.filter((f) => zoneOf(f) === zone);

  /** @param {Zone} zone */
  function box(zone) {
    const count = zone === "hand" && h("small", {}, t("tileCount", { count: size(held) }));
    const looks = [
      "zone",
      zone === state.zone && "active",
      marks.tone === "fault" && own(zone).length && "faulty",
    ];
    const onclick = (/** @type {Event} */ event) =>
      /** @type {Element} */ (event.target).closest("button") ||
      update({ ...state, zone, notice: null });
    const swaps = isSwapping && zone === "hand";
    const take = (/** @type {number} */ place) =>
      update(swaps ? swapIn(state, held.hand[place]) : remove(state, seat, zone, place));
    const tiles = contents(held, zone, marks, take, swaps ? "winWith" : "remove");
    return h(
      "section",
      { class: looks.filter(Boolean).join(" "), "data-zone": zone, onclick },
      h("h2", {}, word(`${zone}_zone`), count),
      h("div", { class: "tiles" }, tiles),
    );
  }

  /** @type {Zone[][]} */
  const rows = [["caishen", "flowers", "winning_tile"], ["hand"], ["melds"]];
  return rows.flatMap((zones, place) => {
    const present = zones.filter((zone) => zonesOf(seat.won).includes(zone));
    return [
      h("div", { class: "zones" }, present.map(box), place === 0 && beside),
      place === 0 && isSwapping && note(t("swapHint"), "hint"),
      ...present.flatMap(own).map((finding) => said(finding, marks.tone)),
    ];
  });
}

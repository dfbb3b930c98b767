// Enter one seat's tiles by tapping or typing. It changes the objects that it is given.

import { call, failure } from "./api.js";
import { choice, notes } from "./controls.js";
import { fill, h } from "./dom.js";
import { keypad } from "./keypad.js";
import { t, word } from "./language.js";
import { inOrder, meldTiles, SUITS, tile, tileButton, tileName } from "./tiles.js";

/** @import { Child } from "./dom.js" */
/** @import { DealTiles, Finding, Holding } from "./types.js" */
/** @typedef {"caishen" | "hand" | "melds" | "flowers" | "winning_tile"} Zone */

export const READY = 16;
const MELD_KINDS = ["chow", "pung", "kong", "concealed_kong"];

/** @param {Holding} holding */
export function size(holding) {
  return holding.hand.length + 3 * holding.melds.length;
}

/** The tiles of a meld that starts at this one. The server says if it is valid.
 * @param {string} kind @param {string} code @returns {string[]}
 */
function spelledOut(kind, code) {
  if (kind !== "chow") return Array(kind === "pung" ? 3 : 4).fill(code);
  const suit = SUITS.find((codes) => codes.includes(code));
  return suit ? suit.slice(suit.indexOf(code)).slice(0, 3) : [code];
}

/**
 * @param {Holding} holding @param {DealTiles} deal
 * @param {{won: boolean, changed: () => void, above: Child, drawn: Child}} options
 */
export function tileEditor(holding, deal, { won, changed, above, drawn }) {
  /** @type {Zone[]} */
  const zones = ["caishen", "hand", "melds", "flowers"];
  if (won) zones.push("winning_tile");
  /** @type {Zone} */
  let active = deal.caishen ? "hand" : "caishen";
  let kind = "pung";

  const views = new Map(
    zones.map((zone) => {
      const [title, tiles, findings] = [h("h2"), h("div", { class: "tiles" }), h("div")];
      const attributes = { class: "zone", "data-zone": zone, onclick: () => activate(zone) };
      return [zone, { title, tiles, findings, box: h("section", attributes, title, tiles) }];
    }),
  );
  /** @type {[Zone, string][]} */
  const tabNames = zones.map((zone) => [zone, word(`${zone}_tab`)]);
  const tabs = choice(t("entering"), tabNames, active, activate);
  /** @type {[string, string][]} */
  const kindNames = MELD_KINDS.map((name) => [name, word(name)]);
  const kinds = choice(t("meldKind"), kindNames, kind, (name) => (kind = name), "segments kinds");
  const status = h("div", { class: "status", role: "status" });
  const dock = h("div", { class: "dock" }, status, tabs, keypad(press, erase), kinds);

  /** @param {Zone} zone */
  function activate(zone) {
    active = dock.dataset.zone = zone;
    for (const input of tabs.querySelectorAll("input")) input.checked = input.value === zone;
    for (const [name, view] of views) view.box.classList.toggle("active", name === zone);
  }

  /** @param {Zone} zone @param {string} code */
  function add(zone, code) {
    if (zone === "melds") holding.melds.push({ type: kind, tiles: spelledOut(kind, code) });
    else if (zone === "hand" || zone === "flowers") holding[zone].push(code);
    else deal[zone] = code;
  }

  /** Move on to what comes next at a table. */
  function added() {
    const grew = active === "hand" || active === "melds";
    if (active === "caishen") activate("hand");
    else if (grew && won && size(holding) === READY && !deal.winning_tile) activate("winning_tile");
    update();
  }

  /** @param {string} code */
  function press(code) {
    const { box } = /** @type {{box: Element}} */ (views.get(active));
    add(active, code);
    added();
    // The keys must not hide where the tile went.
    const hidden = box.getBoundingClientRect().bottom - dock.getBoundingClientRect().top;
    if (hidden > 0) window.scrollBy(0, hidden);
  }

  /** @param {Zone} zone @param {number} index */
  function remove(zone, index) {
    if (zone === "caishen" || zone === "winning_tile") deal[zone] = "";
    else holding[zone].splice(index, 1);
    update();
  }

  function erase() {
    if (active === "winning_tile" && !deal.winning_tile) activate("hand");
    remove(active, -1);
  }

  /** @param {Zone} zone @param {number} index @param {string} name @returns {[string, () => void]} */
  function removal(zone, index, name) {
    const action = () => {
      remove(zone, index);
      const chosen = tabs.querySelector(`[value="${zone}"]`);
      if (chosen instanceof HTMLElement) chosen.focus({ preventScroll: true });
    };
    return [t("remove", { name }), action];
  }

  /** @param {Zone} zone @returns {Child} */
  function contents(zone) {
    if (zone === "melds") {
      return holding.melds.map((meld, index) => {
        const [tiles, type] = [meldTiles(meld), Array.isArray(meld) ? "" : word(meld.type)];
        const [label, onclick] = removal(zone, index, `${type} ${tiles.map(tileName).join(" ")}`);
        const faces = tiles.map((code) => tile(code));
        const attributes = { type: "button", class: "meld", "aria-label": label, onclick };
        return h("button", attributes, faces, h("small", {}, type));
      });
    }
    const held = zone === "hand" || zone === "flowers" ? holding[zone] : [deal[zone]];
    if (held[0] === "none") return h("span", {}, t("none"));
    return inOrder(held.filter(Boolean)).map((code) =>
      tileButton(code, ...removal(zone, held.indexOf(code), tileName(code))),
    );
  }

  function draw() {
    for (const [zone, view] of views) {
      const count = zone === "hand" && h("small", {}, t("tileCount", { count: size(holding) }));
      fill(view.title, word(`${zone}_zone`), count);
      fill(view.tiles, contents(zone));
    }
  }

  function update() {
    draw();
    changed();
  }

  const typed = h("input", { type: "text", autocomplete: "off", autocapitalize: "off" });
  typed.placeholder = t("typeExample");
  typed.setAttribute("aria-label", t("typeTiles"));
  const typingFault = h("div");
  async function addTyped() {
    const [text, zone] = [typed.value.trim(), active];
    if (!text || typed.readOnly) return;
    typed.readOnly = true;
    try {
      const pieces = zone === "melds" ? text.split(/[\s,，、]+/).filter(Boolean) : [text];
      const read = pieces.map((tiles) => call("tiles/parse", { tiles, caishen: deal.caishen }));
      for (const { tiles } of await Promise.all(read)) {
        if (zone !== "melds") {
          // A tile's slot takes one. More than that can only be the hand.
          for (const code of tiles)
            add(tiles.length > 1 && zone !== "flowers" ? "hand" : zone, code);
        } else if (tiles.length === 4 && kind.endsWith("kong")) {
          holding.melds.push({ type: kind, tiles });
        } else holding.melds.push(tiles);
      }
      typed.value = "";
      fill(typingFault);
      if (deal.caishen) added();
      else update();
    } catch (error) {
      fill(typingFault, failure(error, addTyped));
    }
    typed.readOnly = false;
  }
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    addTyped();
  };

  /** @param {Zone[]} names */
  function row(...names) {
    const shown = names.flatMap((name) => views.get(name) ?? []);
    const boxes = shown.map((view) => view.box);
    const beside = names.includes("winning_tile") && drawn;
    return [h("div", { class: "zones" }, boxes, beside), ...shown.map((view) => view.findings)];
  }
  const element = h(
    "div",
    { class: "editor" },
    above,
    row("caishen", "flowers", "winning_tile"),
    row("hand"),
    row("melds"),
    dock,
  );
  activate(active);
  draw();

  return {
    element,
    typing: [
      h("form", { class: "row typing", onsubmit }, typed, h("button", {}, t("add"))),
      typingFault,
    ],
    status,
    draw,
    /**
     * Show each finding beside its zone.
     * @param {Finding[]} findings @param {"fault" | "warning"} tone
     * @returns {Finding[]} Those that belong to no zone.
     */
    mark(findings, tone) {
      const zoneOf = (/** @type {Finding} */ finding) => finding.pointer.split("/")[1];
      for (const [zone, view] of views) {
        const own = findings.filter((finding) => zoneOf(finding) === zone);
        fill(view.findings, notes(own, tone));
        view.box.classList.toggle("faulty", own.length > 0 && tone === "fault");
      }
      for (const [index, meld] of [...element.querySelectorAll(".meld")].entries()) {
        const faulty = findings.some((finding) => finding.pointer === `/melds/${index}`);
        meld.classList.toggle("faulty", faulty);
      }
      return findings.filter((finding) => !zones.some((zone) => zone === zoneOf(finding)));
    },
  };
}

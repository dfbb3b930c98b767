// Every tile as a key. Tab enters it once, and the arrow keys move within it.

import { FLOWERS, HONORS, SUITS } from "../tiles/codes.js";
import { tileButton, tileName } from "../tiles/tiles.js";
import { h } from "../ui/dom.js";
import { t } from "../words/language.js";

/** @type {Record<string, number>} */
const MOVES = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -9, ArrowDown: 9 };

/** @param {(code: string) => void} press @param {() => void} erase */
export function keypad(press, erase) {
  const key = (/** @type {string} */ code) => tileButton(code, tileName(code), () => press(code));
  const back = h("button", { type: "button", class: "erase", onclick: erase }, t("erase"));
  const none = h(
    "button",
    { type: "button", class: "none", "aria-label": t("noCaishen") },
    t("none"),
  );
  none.addEventListener("click", () => press("none"));
  const flowers = FLOWERS.map(key);
  for (const flower of flowers) flower.classList.add("flower");

  const playing = [...SUITS.flat(), ...HONORS].map(key);
  const cells = [...playing, back, back, ...flowers, none];
  // The wide key is two cells to the arrow keys. Given one node twice, WebKit drops what follows.
  const pad = h("div", { class: "keypad", role: "group", "aria-label": t("keypad") }, [
    ...new Set(cells),
  ]);
  /** @param {EventTarget | null} target */
  function makeTabStop(target) {
    for (const cell of cells) cell.tabIndex = cell === target ? 0 : -1;
  }
  makeTabStop(cells[0]);
  pad.addEventListener("keydown", (event) => {
    const from = cells.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    if (event.key === "Backspace") erase();
    else if (event.key in MOVES) {
      event.preventDefault();
      const next = cells[from + MOVES[event.key]];
      next?.focus();
      if (playing.includes(next)) makeTabStop(next);
    }
  });
  return pad;
}

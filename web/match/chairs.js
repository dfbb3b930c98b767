// Four boxes for who sits where. A blank one is an empty chair.

import { SEATS } from "../tiles/codes.js";
import { field, menu, optionsOf, textBox, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, word } from "../words/language.js";
import { hasGap, withItem } from "./drafts.js";

/** @import { Chairs } from "./drafts.js" */

/**
 * @param {Chairs} chairs @param {string[]} known Names to offer. @param {(chairs: Chairs) => void} changed
 * @param {{onlyKnown?: boolean}} options
 */
export function chairFields(chairs, known, changed, { onlyKnown = false } = {}) {
  const countEmpty = toggle(t("countEmpty"), chairs.countEmpty, (on) => update({ countEmpty: on }));
  const offerChoice = () => {
    const seated = chairs.names.filter(Boolean).length;
    countEmpty.hidden = seated < 2 || seated === 4 || hasGap(chairs);
  };
  /** @param {Partial<Chairs>} changes */
  function update(changes) {
    chairs = { ...chairs, ...changes };
    offerChoice();
    changed(chairs);
  }

  const boxes = SEATS.map((seat, place) => {
    const label = word(place ? seat : "firstDealer");
    const sit = (/** @type {string} */ name) =>
      update({ names: withItem(chairs.names, place, name) });
    if (onlyKnown)
      return menu(label, [["", t("emptyChair")], ...optionsOf(known)], chairs.names[place], sit);
    const attributes = {
      maxlength: 40,
      list: "known-names",
      placeholder: place > 0 && t("emptyChair"),
    };
    return field(
      label,
      textBox(chairs.names[place], (name) => sit(name.trim()), attributes),
    );
  });
  const offered = h(
    "datalist",
    { id: "known-names" },
    ...known.map((value) => h("option", { value })),
  );
  offerChoice();
  return [h("p", { class: "muted" }, t("seatingOrder")), ...boxes, countEmpty, offered];
}

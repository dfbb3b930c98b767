// A doubt is a question: its reason, the ways to mend it, and "that is how we played it".
import { tileButton, tileName } from "../tiles/tiles.js";
import { messageOf, note } from "../ui/controls.js";
import { button, h, signed } from "../ui/dom.js";
import { t } from "../words/language.js";

/** @import { Finding, Schemas } from "../api/types.js" */
/** @import { Child } from "../ui/dom.js" */

/** @param {Finding} finding @param {(code: string) => void} state @param {Child[]} ways */
export function doubtView(finding, state, ...ways) {
  const label = t(finding.by_winning_tile ? "payTheLeast" : "asPlayed");
  const stated = button(label, () => state(finding.code), { class: "as-stated" });
  return note(messageOf(finding), "fault", ...ways, stated);
}

/** @param {Schemas["TileOutcome"][]} outcomes @param {(code: string) => void} choose */
export function byWinningTile(outcomes, choose) {
  const rows = outcomes.map(({ tiles, hu, tai, lazhi, chips }) => {
    const keys = tiles.map((code) =>
      tileButton(code, t("winWith", { name: tileName(code) }), () => choose(code)),
    );
    const figures = lazhi ? t("lazhi") : t("figures", { hu, tai });
    return h("li", {}, signed(chips), " ", figures, h("div", { class: "tiles" }, keys));
  });
  return h("ul", { class: "discards by-winning-tile whole-row" }, rows);
}

// One seat of a deal, entered by its tiles.

import { asRequest, opened } from "../hand/editing.js";
import { liveHand } from "../hand/live.js";
import { seatFacts } from "../rules/house-rules.js";
import { SEATS } from "../tiles/codes.js";
import { note } from "../ui/controls.js";
import { button, h } from "../ui/dom.js";
import { t, word } from "../words/language.js";
import { withItem } from "./drafts.js";

/** @import { Rules } from "../api/types.js" */
/** @import { Draft } from "./drafts.js" */

/**
 * @param {Draft} draft @param {number} place
 * @param {{chairs: (string | null)[], dealer: string, duanma: boolean, rules: Rules}} table
 * @param {(changes: Partial<Draft>) => void} change @param {() => void} done
 */
export function seatTiles(draft, place, { chairs, dealer, duanma, rules }, change, done) {
  const [name, won] = [draft.players[place], place === draft.who];
  const first = Math.max(0, chairs.indexOf(draft.dealer || dealer));
  const byWind = [...chairs.slice(first), ...chairs.slice(0, first)];
  const seat_wind = SEATS[Math.max(0, byWind.indexOf(name))];
  const facts = {
    seat_wind,
    empty_seats: SEATS.filter((_, wind) => !byWind[wind]),
    duanma: draft.duanma ? draft.duanma === "true" : duanma,
    rules,
    special: won ? draft.special : "",
  };
  const held = draft.holdings[place] ?? { hand: [], melds: [], flowers: [] };
  const how = { winning_tile: won ? draft.winning_tile : "", self_draw: won && draft.self_draw };
  const title = h("h2", {}, `${name} · ${word(seat_wind)}`);
  return liveHand(opened({ ...held, caishen: draft.caishen, ...how }), {
    seat: () => seatFacts(seat_wind, won, rules),
    facts: () => facts,
    changed(state) {
      const { caishen, winning_tile, self_draw, ...holding } = asRequest(state, won);
      const any = Object.values(holding).some((tiles) => tiles.length);
      const holdings = withItem(draft.holdings, place, any ? holding : null);
      change({ caishen, holdings, ...(won ? { winning_tile, self_draw } : {}) });
    },
    above: h("div", { class: "row titled" }, title, button(t("done"), done, { class: "primary" })),
    below: !won && note(t("onlyWhatScores"), "hint"),
  }).element;
}

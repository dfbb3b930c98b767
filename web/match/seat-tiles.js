// One seat of a deal, entered by its tiles.
import { asRequest, EMPTY, isWild, opened, placed } from "../hand/entered.js";
import { liveHand } from "../hand/live.js";
import { completed, forRequest } from "../rules/house-rules.js";
import { SEATS } from "../tiles/codes.js";
import { seatFacts } from "../tiles/facts.js";
import { note } from "../ui/controls.js";
import { button, h } from "../ui/dom.js";
import { t, word } from "../words/language.js";
import { answerFor } from "./calls.js";
import { placeOf, upTo } from "./changes.js";
import { others, withItem } from "./drafts.js";
import { toEntry } from "./entries.js";

/** @import { Rules } from "../api/types.js" */
/** @import { Editing } from "../hand/entered.js" */
/** @import { SavedMatch } from "../store/format.js" */
/** @import { Draft } from "./drafts.js" */
/** @typedef {{winds: Map<string, string>, duanma: boolean, rules: Rules}} Table */

/** The winds and 断码 of a deal. A draw in its place has the same.
 * @param {Draft} draft @param {SavedMatch} match @returns {Promise<Table>}
 */
export async function tableOf(draft, match) {
  const earlier = upTo(match, placeOf(match, draft));
  const probe = draft.dealer || draft.duanma ? [toEntry({ ...draft, who: -1 })] : [];
  const answer = await answerFor({ ...earlier, deals: [...earlier.deals, ...probe] });
  const { winds, duanma } = answer.deals[earlier.deals.length] ?? {
    winds: answer.next_winds,
    duanma: answer.duanma_next,
  };
  return { winds: new Map(Object.entries(winds)), duanma, rules: completed(match.rules) };
}

/**
 * The turned tile is every seat's, so each seat's tiles are worked out again from what was entered.
 * @param {Draft} draft @param {number} place @param {Editing} state @param {Table} table
 * @returns {Partial<Draft>}
 */
function withTiles(draft, place, state, { winds, rules }) {
  const { caishen, slot } = state;
  const entered = { ...state, before: null, notice: null };
  const own = { hand: [], melds: [], flowers: [], ...draft.holdings[place], entered };
  const holdings = withItem(draft.holdings, place, own).map((held, at) => {
    if (!held) return null;
    const seat = seatFacts(`${winds.get(draft.players[at])}`, at === draft.who, rules);
    const tiles = held.entered ? asRequest(placed({ ...held.entered, caishen }, seat)) : held;
    const { hand, melds, flowers, winning_tile = "", lastFlower } = tiles;
    const any = hand.length || melds.length || flowers.length || held.flower_count;
    const wild = isWild(caishen, seat, winning_tile);
    return any ? { ...held, hand, melds, flowers, winning_tile, lastFlower, wild } : null;
  });
  const how = { caishen, holdings, stated: state.stated };
  if (place !== draft.who) {
    const isChanged = (slot.special === "last_tile") !== (draft.special === "last_tile");
    return { ...how, special: isChanged ? slot.special : draft.special };
  }
  const discarder = draft.players.find((name) => winds.get(name) === slot.discarder) ?? "";
  return { ...how, self_draw: slot.drawn, discarder, special: slot.special };
}

/**
 * @param {() => Draft} current @param {number} place @param {Table} table
 * @param {(changes: Partial<Draft>) => void} change @param {() => void} done
 */
export function seatTiles(current, place, table, change, done) {
  const [draft, { winds, duanma, rules }] = [current(), table];
  const [name, won] = [draft.players[place], place === draft.who];
  const seat_wind = `${winds.get(name)}`;
  const held = draft.holdings[place] ?? { hand: [], melds: [], flowers: [] };
  const { discarder, liable } = others(draft);
  const seat = seatFacts(seat_wind, won, rules);
  const facts = () => ({
    seat_wind,
    empty_seats: SEATS.filter((wind) => ![...winds.values()].includes(wind)),
    duanma,
    rules: forRequest(rules),
    flower_count: current().holdings[place]?.flower_count,
    ...(won && { liable: winds.get(liable), extra_tai: Number(draft.extra_tai) || null }),
  });
  function dropCount() {
    const own = current().holdings[place];
    change({
      holdings: withItem(current().holdings, place, own && { ...own, flower_count: undefined }),
    });
    unnamed.remove();
    live.update();
  }
  const unnamed = note(
    t("unnamedFlowers", { count: held.flower_count ?? 0 }),
    "hint",
    button(t("delete"), dropCount),
  );
  const title = h("h2", {}, `${name} · ${word(seat_wind)}`);
  const { caishen, special, stated } = draft;
  const how = won
    ? { drawn: draft.self_draw, discarder: winds.get(discarder) ?? "", special }
    : { ...EMPTY.slot, special: special === "last_tile" ? special : "" };
  const tile = held.entered?.slot.tile ?? ((won && held.winning_tile) || "");
  const slot = { ...how, tile };
  const state = held.entered ?? opened({ ...held, caishen }, seat, slot);
  const live = liveHand(
    { ...state, caishen, stated, slot: held.entered ? slot : state.slot },
    {
      whose: `${draft.id}/${place}`,
      seat: () => seat,
      facts,
      changed: (state) => change(withTiles(current(), place, state, table)),
      above: h(
        "div",
        { class: "row titled" },
        title,
        button(t("done"), done, { class: "primary" }),
      ),
      below: [Boolean(held.flower_count) && unnamed, !won && note(t("onlyWhatScores"), "hint")],
    },
  );
  return live.element;
}

// One seat of a deal, entered by its tiles.
import { asRequest, isWild, opened } from "../hand/editing.js";
import { liveHand } from "../hand/live.js";
import { completed, forRequest } from "../rules/house-rules.js";
import { SEATS } from "../tiles/codes.js";
import { seatFacts } from "../tiles/facts.js";
import { note } from "../ui/controls.js";
import { button, h } from "../ui/dom.js";
import { t, word } from "../words/language.js";
import { answerFor } from "./calls.js";
import { placeOf } from "./changes.js";
import { others, withItem } from "./drafts.js";
import { toEntry } from "./entries.js";

/** @import { Rules } from "../api/types.js" */
/** @import { Editing } from "../hand/editing.js" */
/** @import { SavedMatch } from "../store/format.js" */
/** @import { Draft } from "./drafts.js" */
/** @typedef {{winds: Map<string, string>, duanma: boolean, rules: Rules}} Table */

/** The winds and 断码 of a deal. A draw in its place has the same.
 * @param {Draft} draft @param {SavedMatch} match @returns {Promise<Table>}
 */
export async function tableOf(draft, match) {
  const earlier = match.deals.slice(0, placeOf(match, draft));
  const next_dealer = earlier.length < match.deals.length ? undefined : match.next_dealer;
  const probe = draft.dealer || draft.duanma ? [toEntry({ ...draft, who: -1 })] : [];
  const answer = await answerFor({ ...match, next_dealer, deals: [...earlier, ...probe] });
  const { winds, duanma } = answer.deals[earlier.length] ?? {
    winds: answer.next_winds,
    duanma: answer.duanma_next,
  };
  return { winds: new Map(Object.entries(winds)), duanma, rules: completed(match.rules) };
}

/**
 * The turned tile is every seat's, so whose winning tile is wild is worked out for them all.
 * @param {Draft} draft @param {number} place @param {Editing} state @param {Table} table
 * @returns {Partial<Draft>}
 */
function withTiles(draft, place, state, { winds, rules }) {
  const won = place === draft.who;
  const seatAt = (/** @type {number} */ at) =>
    seatFacts(`${winds.get(draft.players[at])}`, won, rules);
  const discarder = draft.players.find((name) => winds.get(name) === state.about.discarder) ?? "";
  const { caishen, hand, melds, flowers, winning_tile } = asRequest(state, seatAt(place));
  const own = { ...draft.holdings[place], hand, melds, flowers, ...(won && { winning_tile }) };
  const any = hand.length || melds.length || flowers.length || own.flower_count;
  const holdings = withItem(draft.holdings, place, any ? own : null).map((held, at) => {
    const denied = at === place && state.drawn === false;
    return (
      held && { ...held, wild: !denied && isWild(caishen, seatAt(at), held.winning_tile ?? "") }
    );
  });
  return { caishen, holdings, ...(won && { self_draw: Boolean(state.drawn), discarder }) };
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
  const lastDraw = !won && draft.special === "last_tile";
  const seat = { ...seatFacts(seat_wind, won, rules), lastDraw };
  const win = () => ({
    special: draft.special,
    discarder: winds.get(others(current()).discarder),
    liable: winds.get(liable),
    extra_tai: Number(draft.extra_tai) || null,
  });
  const facts = () => ({
    seat_wind,
    empty_seats: SEATS.filter((wind) => ![...winds.values()].includes(wind)),
    duanma,
    rules: forRequest(rules),
    flower_count: current().holdings[place]?.flower_count,
    ...(won && win()),
    ...(lastDraw && { special: draft.special }),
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
  const tiles = { ...held, caishen: draft.caishen, winning_tile: (won && held.winning_tile) || "" };
  const title = h("h2", {}, `${name} · ${word(seat_wind)}`);
  const about = { discarder: winds.get(discarder) ?? "" };
  const live = liveHand(
    { ...opened(tiles, seat, (won && draft.self_draw) || null), about },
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

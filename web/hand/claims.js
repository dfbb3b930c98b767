// "Another seat discards this: what may I do, and what is best?"
import { call, failure, turns } from "../api/client.js";
import { HONORS, SEATS, SUITS } from "../tiles/codes.js";
import { tileName } from "../tiles/tiles.js";
import { menu } from "../ui/controls.js";
import { fill, h, markStale, stack } from "../ui/dom.js";
import { t, word } from "../words/language.js";
import { claimsView } from "./play-view.js";

/** @import { Offer } from "./entered.js" */

/**
 * @param {Record<string, any>} inPlay A request for advice on 16 tiles.
 * @param {Offer} offer @param {import("./result-view.js").Actions} actions
 */
export function claimsCard(inPlay, offer, { offering, take }) {
  const [asked, result, nextTurn] = [{ ...offer }, stack(), turns()];
  async function refresh() {
    const isLatest = nextTurn();
    markStale(result, true);
    const shown =
      asked.offered &&
      asked.discarder &&
      (await call("advice", { ...inPlay, ...asked }).then(
        (advice) => claimsView(advice, take),
        (error) => failure(error, refresh),
      ));
    if (!isLatest()) return;
    fill(result, shown);
    markStale(result, false);
  }

  /** @param {keyof typeof asked} name @param {string} label @param {string[]} codes @param {(code: string) => string} words */
  const question = (name, label, codes, words) =>
    menu(label, [["", "—"], ...codes.map((code) => [code, words(code)])], asked[name], (code) => {
      asked[name] = code;
      offering({ ...asked });
      refresh();
    });
  const others = SEATS.filter(
    (seat) => seat !== inPlay.seat_wind && !inPlay.empty_seats?.includes(seat),
  );
  const questions = [
    question("discarder", t("whoDiscards"), others, word),
    question("offered", t("whichTile"), [...SUITS.flat(), ...HONORS], tileName),
  ];
  refresh();
  const open = Boolean(offer.offered || offer.discarder);
  return h(
    "details",
    { class: "card", open },
    h("summary", {}, t("claims")),
    stack(questions, result),
  );
}

// Score one hand. The address bar always holds a link to it.

import {
  changedRules,
  myRules,
  overDefaults,
  rulesSummary,
  seatFacts,
} from "../rules/house-rules.js";
import { SEATS, SPECIALS } from "../tiles/codes.js";
import { choice, menu, note, toggle } from "../ui/controls.js";
import { offerText } from "../ui/dialogs.js";
import { button, fill, focus, h, row } from "../ui/dom.js";
import { t, word } from "../words/language.js";
import { clear, EMPTY } from "./editing.js";
import { fromLink, toLink } from "./link.js";
import { liveHand } from "./live.js";

/** @import { Rules } from "../api/types.js" */
/** @import { OneHand } from "./link.js" */

/** @type {OneHand} */
const BLANK = { tiles: EMPTY, seat: "east", special: "", lost: false, duanma: false };
// Kept while another screen is shown.
let one = BLANK;
/** A link's own rules, where they are not this browser's. @type {Rules | null} */
let linkRules = null;

/** @param {string} chosen @param {Rules} rules @param {(special: string) => void} choose */
export function specialMenu(chosen, rules, choose) {
  const played = SPECIALS.filter((name) => name !== "human" || rules.human_win || name === chosen);
  const options = ["", ...played].map((name) => [name, word(name || "ordinary")]);
  return menu(t("special"), options, chosen, choose);
}

/** @param {string} query @returns {boolean} Whether it was whole. */
function openLink(query) {
  try {
    const linked = fromLink(query);
    // The same hand is left as it is, with the steps that can be undone.
    if (toLink(linked.one, {}) !== toLink(one, {})) one = linked.one;
    // An address that this page wrote follows this browser's rules, as they are now.
    const mine = history.state?.myRules || !changedRules(linked.rules, myRules()).length;
    linkRules = mine ? null : overDefaults(linked.rules);
    return true;
  } catch {
    [one, linkRules] = [BLANK, null];
    return false;
  }
}

/** @param {string} query */
export function handScreen(query) {
  const screen = h("div", { class: "screen" });

  /** @param {Partial<OneHand>} changes @param {string} selector What to focus. */
  function redraw(changes, selector) {
    one = { ...one, ...changes };
    draw(false);
    focus(screen, selector);
  }

  /** @param {boolean} damaged */
  function draw(damaged) {
    const [rules, won] = [linkRules ?? myRules(), !one.lost];
    /** @param {Partial<OneHand>} changes */
    function change(changes) {
      one = { ...one, ...changes };
      live.update();
    }
    /** @param {Partial<OneHand>} changes */
    function withMyRules(changes) {
      linkRules = null;
      redraw(changes, ".keys input:checked");
    }

    /** @type {[string, string][]} */
    const seats = SEATS.map((seat) => [seat, word(seat === "east" ? "eastDealer" : seat)]);
    const lost = toggle(t("didNotWin"), one.lost, (on) => redraw({ lost: on }, ".lost input"));
    lost.classList.add("lost");
    // The seat and 断码 belong to the table, and outlast a hand.
    const empty = () => withMyRules({ tiles: clear(one.tiles), special: "", lost: false });

    const live = liveHand(one.tiles, {
      seat: () => seatFacts(one.seat, won, rules),
      facts: () => ({
        seat_wind: one.seat,
        duanma: one.duanma,
        rules,
        special: won ? one.special : "",
      }),
      changed(tiles) {
        one = { ...one, tiles };
        if (location.hash.startsWith("#hand") || !location.hash) {
          history.replaceState({ myRules: !linkRules }, "", `#hand?${toLink(one, rules)}`);
        }
      },
      above: [
        damaged && note(t("badLink"), "fault"),
        linkRules &&
          note(
            t("linkRules"),
            "warning",
            button(t("useMyRules"), () => withMyRules({})),
          ),
        choice(t("seat"), seats, one.seat, (seat) => change({ seat })),
      ],
      below: [
        won && specialMenu(one.special, rules, (special) => change({ special })),
        row(won && toggle(t("duanma"), one.duanma, (duanma) => change({ duanma })), lost),
        row(
          button(t("link"), () => offerText(t("link"), location.href)),
          button(t("clear"), empty),
        ),
        changedRules(rules).length > 0 && rulesSummary(rules),
      ],
    });
    fill(screen, live.element);
  }

  draw(Boolean(query) && !openLink(query));
  return screen;
}

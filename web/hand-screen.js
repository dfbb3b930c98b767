// Score one hand. The address bar always holds a link to it.

import { choice, menu, note, toggle } from "./controls.js";
import { offerText } from "./dialogs.js";
import { button, fill, h } from "./dom.js";
import { emptyHand, fromLink, SPECIALS, toLink } from "./hand-link.js";
import { changedRules, myRules, overDefaults, rulesSummary } from "./house-rules.js";
import { t, word } from "./language.js";
import { liveHand } from "./live-hand.js";
import { SEATS } from "./tiles.js";

/** @import { Rules } from "./types.js" */

// Kept while another screen is shown.
let hand = emptyHand();
/** A link's own rules, where they are not this browser's. @type {Rules | null} */
let linkRules = null;

/** @param {string} chosen @param {(special: string) => void} choose */
export function specialMenu(chosen, choose) {
  /** @type {[string, string][]} */
  const options = ["", ...SPECIALS].map((name) => [name, word(name || "ordinary")]);
  const select = menu(options, chosen, choose);
  select.setAttribute("aria-label", t("special"));
  return select;
}

/** @param {string} query */
export function handScreen(query) {
  const screen = h("div");
  let damaged = false;
  if (query) {
    try {
      const linked = fromLink(query);
      hand = linked.hand;
      const same = toLink(hand, linked.rules) === toLink(hand, myRules());
      linkRules = same ? null : overDefaults(linked.rules);
    } catch {
      [hand, linkRules, damaged] = [emptyHand(), null, true];
    }
  }

  function draw() {
    const { holding, deal, flags } = hand;
    const [rules, won] = [linkRules ?? myRules(), !flags.lost];
    /** @param {object} changes */
    const change = (changes, target = /** @type {object} */ (hand)) => {
      Object.assign(target, changes);
      live.refresh();
    };
    /** @param {() => void} action */
    const redraw = (action) => () => {
      action();
      damaged = false;
      draw();
    };

    /** @type {[string, string][]} */
    const seats = SEATS.map((seat) => [seat, word(seat === "east" ? "eastDealer" : seat)]);
    const lost = toggle(t("didNotWin"), flags.lost, (on) => {
      flags.lost = on;
      draw();
      /** @type {HTMLElement | null} */ (screen.querySelector(".lost input"))?.focus();
    });
    lost.classList.add("lost");
    const useMine = button(
      t("useMyRules"),
      redraw(() => (linkRules = null)),
    );
    const clear = redraw(() => ([hand, linkRules] = [{ ...emptyHand(), seat: hand.seat }, null]));

    const live = liveHand(holding, deal, {
      won,
      facts: () => ({
        seat_wind: hand.seat,
        duanma: flags.duanma,
        rules,
        special: won ? hand.special : "",
      }),
      changed: () => history.replaceState(null, "", `#hand?${toLink(hand, rules)}`),
      flags,
      above: [
        damaged && note(t("badLink"), "fault"),
        linkRules && note(t("linkRules"), "warning", useMine),
        choice(t("seat"), seats, hand.seat, (seat) => change({ seat })),
      ],
      below: [
        h(
          "div",
          { class: "row" },
          won && specialMenu(hand.special, (special) => change({ special })),
          won && toggle(t("duanma"), flags.duanma, (on) => change({ duanma: on }, flags)),
          lost,
        ),
        h(
          "div",
          { class: "row" },
          button(t("link"), () => offerText(t("link"), location.href)),
          button(t("clear"), clear),
        ),
        changedRules(rules).length > 0 && rulesSummary(rules),
      ],
    });
    fill(screen, live.element);
  }
  draw();
  return screen;
}

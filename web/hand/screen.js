// Score one hand. The address bar always holds a link to it.
import { changedRules, forRequest, isChanged, myRules } from "../rules/house-rules.js";
import { rulesSummary } from "../rules/summary.js";
import { PREFERENCES, watch } from "../store/watch.js";
import { SEATS } from "../tiles/codes.js";
import { seatFacts } from "../tiles/facts.js";
import { choice, note, toggle } from "../ui/controls.js";
import { offerText } from "../ui/dialogs.js";
import { button, fill, focus, h, row, stack } from "../ui/dom.js";
import { t, word } from "../words/language.js";
import { clear, say, slotted, step } from "./editing.js";
import { EMPTY } from "./entered.js";
import { fromLink, toLink } from "./link.js";
import { liveHand } from "./live.js";
import { extraTaiMenu, seatMenu, specialMenu } from "./win-fields.js";

/** @import { Editing, Slot } from "./entered.js" */
/** @import { About, OneHand } from "./link.js" */

/** @type {OneHand} */
const BLANK = { tiles: EMPTY, seat: "east", duanma: false };

// It is kept while another screen is shown.
let one = BLANK;

/** @returns {About} */
const about = () => one.tiles.about;
const rulesNow = () => about().rules ?? myRules();

/** @param {Editing} tiles @param {About} changes @returns {Editing} */
const withAbout = (tiles, changes) => step(tiles, { about: { ...tiles.about, ...changes } });

/** A link says what the hand comes to. Beside it, the history keeps just what the user chose. */
const chosen = () => ({
  ...one,
  tiles: { ...one.tiles, before: null, notice: null },
});

/** @param {string} query @returns {boolean} Whether it was whole. */
function openLink(query) {
  const kept = history.state?.entered;
  // The same hand is left as it is, with the steps that can be undone.
  if (kept && JSON.stringify(kept) !== JSON.stringify(chosen())) one = kept;
  if (kept) return true;
  try {
    const { one: linked, rules } = fromLink(query);
    const mine = history.state?.myRules || !changedRules(rules, myRules()).length;
    one = mine
      ? linked
      : { ...linked, tiles: { ...linked.tiles, about: { ...linked.tiles.about, rules } } };
    return true;
  } catch {
    one = BLANK;
    return false;
  }
}

/** The discarder is in plain view only at a table where it matters.
 * @param {(changes: About) => void} change @param {(how: Partial<Slot>) => void} changeSlot
 */
function winFields(change, changeSlot) {
  const [{ liable = "", extra_tai = "" }, { special, discarder }] = [about(), one.tiles.slot];
  const seats = SEATS.map((seat) => [seat, word(seat)]);
  const matters = isChanged(rulesNow(), "discarder_pays");
  const who = seatMenu("discarder", seats, discarder, (discarder) => changeSlot({ discarder }));
  const more = stack(
    !matters && who,
    seatMenu("liable", seats, liable, (liable) => change({ liable })),
    extraTaiMenu(extra_tai, (extra_tai) => change({ extra_tai })),
  );
  const open = Boolean((discarder && !matters) || liable || extra_tai);
  return [
    matters && who,
    specialMenu(special, rulesNow(), (special) => changeSlot({ special })),
    h("details", { open }, h("summary", {}, t("moreOfHand")), more),
  ];
}

/** @param {string} query @param {AbortSignal} signal */
export function handScreen(query, signal) {
  const screen = h("div", { class: "screen" });
  let rules = myRules();

  /** @param {Editing} tiles @param {string} selector What to focus. */
  function redraw(tiles, selector) {
    one = { ...one, tiles };
    draw(false);
    focus(screen, selector);
  }

  /** @param {boolean} damaged */
  function draw(damaged) {
    rules = rulesNow();
    const won = !about().lost;
    const seat = () => seatFacts(one.seat, won, rules);

    /** @param {Partial<OneHand>} changes */
    function change(changes) {
      one = { ...one, ...changes };
      live.update(() => one.tiles);
    }

    /** @param {Editing} tiles */
    function changed(tiles) {
      if (signal.aborted) return;
      // A step, or undoing one, may change more than the tiles.
      if (tiles.about !== about()) return redraw(tiles, ".erase");
      one = { ...one, tiles };
      for (const name of /** @type {const} */ (["discarder", "special"])) {
        const menu = screen.querySelector(`[data-field="${name}"] select`);
        if (menu instanceof HTMLSelectElement) menu.value = tiles.slot[name];
      }
      if (location.hash.startsWith("#hand") || !location.hash) {
        history.replaceState({ entered: chosen() }, "", `#hand?${toLink(one, rules)}`);
      }
    }

    function facts() {
      const { liable, extra_tai } = about();
      const win = won && { liable, extra_tai: Number(extra_tai) || null };
      return { seat_wind: one.seat, duanma: one.duanma, rules: forRequest(rules), ...win };
    }

    /** @type {[string, string][]} */
    const seats = SEATS.map((name) => [name, word(name === "east" ? "eastDealer" : name)]);
    const lost = toggle(t("didNotWin"), !won, (on) =>
      redraw(withAbout(one.tiles, { lost: on }), ".lost input"),
    );
    lost.classList.add("lost");
    /** Another seat has other flowers of its own. @param {string} name */
    const sit = (name) =>
      change({
        seat: name,
        tiles: slotted({ ...one.tiles, stated: [] }, seatFacts(name, won, rules)),
      });
    const ofWin = () =>
      winFields(
        (changes) => change({ tiles: withAbout(one.tiles, changes) }),
        (how) => change({ tiles: say(one.tiles, how) }),
      );
    const useMine = () => redraw(withAbout(one.tiles, { rules: undefined }), ".keys input:checked");
    const live = liveHand(one.tiles, {
      whose: "hand",
      seat,
      facts,
      changed,
      above: [
        damaged && note(t("badLink"), "fault"),
        about().rules && note(t("linkRules"), "warning", button(t("useMyRules"), useMine)),
        choice(t("seat"), seats, one.seat, sit),
      ],
      below: [
        ...(won ? ofWin() : []),
        row(won && toggle(t("duanma"), one.duanma, (duanma) => change({ duanma })), lost),
        row(
          button(t("link"), () => offerText(t("link"), location.href)),
          // The seat and 断码 belong to the table, and outlast a hand.
          button(t("clear"), () => redraw(clear(one.tiles), ".keys input:checked")),
        ),
        changedRules(rules).length > 0 && rulesSummary(rules),
      ],
    });
    fill(screen, live.element);
  }

  watch(
    (subject) => subject === PREFERENCES && changedRules(rulesNow(), rules).length && draw(false),
    signal,
  );
  draw(Boolean(query) && !openLink(query));
  return screen;
}

// The fields of a deal. An ordinary one needs only the winner, the totals and the 台.
import { extraTaiMenu, seatMenu, specialMenu } from "../hand/win-fields.js";
import { isChanged } from "../rules/house-rules.js";
import { choice, menu, optionsOf, showCounted, toggle } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { button, h, row, stack } from "../ui/dom.js";
import { t } from "../words/language.js";
import { isSelfDrawn, others, withItem } from "./drafts.js";
import { amountBox, noteField, whoChoice } from "./form-parts.js";

/** @import { Form } from "./form-parts.js" */

const TAI = [0, 1, 2, 3, 4, 5, 6, 7];

/** @param {Form} form @param {number} place */
function seatRow(form, place) {
  const { players, holdings, who } = form.draft();
  const [name, won] = [players[place], place === who];
  const label = t(holdings[place] ? "editTiles" : "byTiles");
  const tiles = button(label, () => form.enterTiles(place), {
    "aria-label": t("tilesOf", { name, label }),
  });
  async function dropTiles() {
    if (await ask(t("byCount"), h("p", {}, t("dropTiles", { name })), t("byCount"))) {
      form.change({ holdings: withItem(holdings, place, null) }, `[data-place="${place}"] input`);
    }
  }
  const value = holdings[place]
    ? h("b", { class: "seat-hu" }, "…")
    : amountBox(form, place, t("huOf", { name }), won ? t("hu") : "0");
  const count = holdings[place] && button(t("byCount"), dropTiles, { class: "link" });
  const attributes = { class: won ? "seat winner" : "seat", "data-place": place };
  return h(
    "div",
    attributes,
    h("bdi", {}, name),
    value,
    tiles,
    count,
    h("div", { class: "seat-faults" }),
  );
}

/** @param {Form} form */
function winFields(form) {
  const draft = form.draft();
  const { players, who } = draft;
  const counted = !draft.holdings[who];
  /** @param {"lazhi" | "three_identical_caishen"} name @param {string} label */
  const flag = (name, label) => toggle(label, draft[name], (on) => form.change({ [name]: on }));
  const drawn = toggle(t("selfDraw"), false, (self_draw) => form.change({ self_draw }));
  drawn.classList.add("self-draw");
  showCounted(drawn, draft.self_draw, isSelfDrawn(draft));
  /** @type {[number, number][]} */
  const tai = [...new Set([...TAI, draft.tai])].map((count) => [count, count]);
  return [
    h("h3", {}, t("totalsHint")),
    ...players.map((_, step) => seatRow(form, (who + step) % players.length)),
    counted && h("h3", {}, t("winnersTai")),
    counted &&
      choice(
        t("tai"),
        tai,
        draft.tai,
        (count) => form.change({ tai: count }),
        "segments tai-choice",
      ),
    row(
      drawn,
      counted && flag("lazhi", t("lazhi")),
      counted && flag("three_identical_caishen", t("threeIdentical")),
    ),
  ];
}

/** @param {Form} form @param {string[]} losers */
function rivalFields(form, losers) {
  const boxes = losers.map((name) =>
    toggle(t("alsoClaimed", { name }), form.draft().rivals.includes(name), (on) => {
      const rest = form.draft().rivals.filter((rival) => rival !== name);
      form.change({ rivals: on ? [...rest, name] : rest });
    }),
  );
  return row(boxes);
}

/** @param {Form} form */
export function dealFields(form) {
  const draft = form.draft();
  const { players, who, special, extra_tai } = draft;
  const { discarder, liable, rivals } = others(draft);
  const [won, matters] = [who >= 0, isChanged(form.rules, "discarder_pays")];
  const losers = players.filter((_, place) => place !== who);
  const thrower = seatMenu("discarder", optionsOf(losers), discarder, (discarder) =>
    form.change({ discarder }),
  );
  const ofWin = [
    specialMenu(special, form.rules, (special) => form.change({ special })),
    !matters && thrower,
    seatMenu("liable", optionsOf(losers), liable, (liable) => form.change({ liable })),
    draft.holdings[who] && extraTaiMenu(extra_tai, (extra_tai) => form.change({ extra_tai })),
    losers.length > 1 && rivalFields(form, losers),
  ];
  const duanma = [
    ["", t("automatic")],
    ["true", t("yes")],
    ["false", t("no")],
  ];
  const more = stack(
    won && ofWin,
    menu(t("dealer"), [["", t("inTurn")], ...optionsOf(players)], draft.dealer, (dealer) =>
      form.change({ dealer }),
    ),
    menu(t("duanma"), duanma, draft.duanma, (value) => form.change({ duanma: value })),
    noteField(form),
  );
  const said = [
    special,
    !matters && discarder,
    liable,
    extra_tai,
    ...rivals,
    draft.dealer,
    draft.duanma,
    draft.note,
  ];
  return [
    whoChoice(form, t(won ? "winner" : "orWhoWon")),
    ...(won ? winFields(form) : []),
    won && matters && thrower,
    h("details", { open: said.some(Boolean) }, h("summary", {}, t("more")), more),
    draft.original && won && button(t("wasDraw"), () => form.change({ who: -1 }, "h2")),
  ];
}

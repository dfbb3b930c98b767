// Help during play, drawn: the waits, the useful tiles, and the best discards, kongs and claims.

import { tile, tileButton, tileName } from "../tiles/tiles.js";
import { note } from "../ui/controls.js";
import { button, card, h, signed, table } from "../ui/dom.js";
import { t, word } from "../words/language.js";

/** @import { Advice, Claim, Useful, Worth } from "../api/types.js" */
/** @typedef {(choice: Partial<Claim>) => void} Take */
/** @typedef {(code: string, drawn?: boolean) => void} Pick */

/** @param {number} distance */
export const distanceWords = (distance) =>
  distance > 0 ? t("away", { count: distance }) : t("ready");

/** @param {Worth | null | undefined} worth @param {() => void} pick */
function worthCell(worth, pick) {
  if (!worth) return h("span", { class: "muted" }, worth === null ? t("drawnOnly") : "—");
  const figures = worth.lazhi ? t("lazhi") : t("figures", { hu: worth.hu, tai: worth.paid_tai });
  return button([signed(worth.chips), h("small", {}, figures)], pick, { class: "worth" });
}

/** @param {Useful[]} waits @param {Pick} pick */
export function waitsView(waits, pick) {
  const heads = [t("waitTile"), t("unseen"), t("selfDraw"), t("onDiscard")];
  const rows = waits.map(({ tile: code, unseen, on_self_draw, on_discard }) => {
    const label = t("winWith", { name: tileName(code) });
    return [
      button(tile(code), () => pick(code), { class: "bare", "aria-label": label }),
      unseen,
      worthCell(on_self_draw, () => pick(code, true)),
      worthCell(on_discard, () => pick(code, false)),
    ];
  });
  const title = t("waits", { count: waits.length });
  return card(title, table("waits", title, heads, rows));
}

/** @param {Useful[]} useful */
function usefulTiles(useful) {
  const items = useful.map((one) => h("li", {}, tile(one.tile), h("small", {}, one.unseen)));
  return h("ul", { class: "useful" }, items);
}

/** A discard, a kong or a claim. @param {Partial<Claim>} choice */
export function choiceWords({ type = "discard", tile, discard }) {
  const said = word(`${type}_choice`).replace("{name}", tile ? tileName(tile) : "");
  return discard ? t("thenDiscard", { said, name: tileName(discard) }) : said;
}

/** What a choice leaves. @param {Partial<Claim>} choice */
function leaves({ distance = 0, unseen = 0, chips }) {
  const worth = typeof chips === "number" && t("averageWin", { chips: `+${chips}` });
  return [distanceWords(distance), t("usefulCount", { count: unseen }), worth]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Partial<Claim>} choice @param {Take} take */
function choiceView(choice, take) {
  const { type, tile: code, useful = [], hu = 0, paid_tai: tai = 0 } = choice;
  const facts =
    type === "win"
      ? [signed(choice.chips ?? 0), " ", choice.lazhi ? t("lazhi") : t("figures", { hu, tai })]
      : leaves(choice);
  const heading = h(
    "p",
    { class: "row" },
    code && tile(code),
    button(h("b", {}, choiceWords(choice)), () => take(choice)),
    h("span", {}, facts),
  );
  return h("li", { class: "stack" }, heading, useful.length > 0 && usefulTiles(useful));
}

/** @param {Advice} advice */
function verdict({ best, pays_more: more }) {
  const richer = more && t("paysMore", { choice: choiceWords(more), leaves: leaves(more) });
  return [
    best && h("b", { class: "verdict" }, t("bestChoice", { choice: choiceWords(best) })),
    richer && note(richer, "warning"),
  ];
}

/** @param {Advice} advice @param {Take} take */
export function claimsView(advice, take) {
  const items = (advice.claims ?? []).map((claim) => choiceView(claim, take));
  return [...verdict(advice), h("ul", { class: "discards claims" }, items)];
}

/** @param {Advice} advice @param {Take} take */
export function adviceView(advice, take) {
  const { distance, useful, unseen = 0, discards = [], kongs = [] } = advice;
  if (useful) {
    const count = h(
      "p",
      { class: "muted" },
      t(unseen ? "usefulCount" : "noneLeft", { count: unseen }),
    );
    return card(distanceWords(distance), count, usefulTiles(useful));
  }
  const best = discards.filter((one) => one.distance === discards[0].distance);
  const all = [...kongs, ...best].map((choice) => choiceView(choice, take));
  const rest = discards
    .filter((one) => !best.includes(one))
    .map((one) => tileButton(one.tile, choiceWords(one), () => take(one)));
  const others = rest.length > 0 && [
    h("h3", {}, t("otherDiscards")),
    h("div", { class: "tiles" }, rest),
  ];
  return card(t("bestDiscards"), verdict(advice), h("ul", { class: "discards" }, all), others);
}

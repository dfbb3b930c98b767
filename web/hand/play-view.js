// Help during play, drawn: the waits, the useful tiles and the best discards.

import { tile, tileName } from "../tiles/tiles.js";
import { button, card, h, signed, table } from "../ui/dom.js";
import { t } from "../words/language.js";

/** @import { Advice, Useful, Worth } from "../api/types.js" */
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

/** @param {Advice} advice */
export function adviceView({ distance, useful, unseen = 0, discards }) {
  if (useful) {
    const count = h("p", { class: "muted" }, t("usefulCount", { count: unseen }));
    return card(distanceWords(distance), count, usefulTiles(useful));
  }
  const best = (discards ?? []).filter((discard) => discard.distance === distance);
  const items = best.map((discard) => {
    const facts = `${distanceWords(distance)} · ${t("usefulCount", { count: discard.unseen })}`;
    const heading = h(
      "p",
      { class: "row" },
      t("discard"),
      tile(discard.tile),
      h("span", {}, facts),
    );
    return h("li", { class: "stack" }, heading, usefulTiles(discard.useful));
  });
  return card(t("bestDiscards"), h("ul", { class: "discards" }, items));
}

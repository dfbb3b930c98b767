// Each player's chips, entry by entry.

import { h, svg } from "./dom.js";
import { t } from "./language.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [330, 190, 42, 10, 10, 24];

/** Round steps that cover a span in about five. @param {number} span */
function stepFor(span) {
  const power = 10 ** Math.floor(Math.log10(Math.max(span, 5) / 5));
  return ([1, 2, 5].find((size) => span / (size * power) <= 5) ?? 10) * power;
}

/** @param {import("./types.js").MatchAnswer} answer */
export function chipsChart({ players, starting_chips, deals, chips }) {
  const points = [starting_chips, ...deals.map((line) => line.chips)];
  const amounts = points.flatMap((point) => Object.values(point));
  const step = stepFor(Math.max(...amounts) - Math.min(0, ...amounts));
  const low = Math.floor(Math.min(0, ...amounts) / step) * step;
  const high = Math.max(low + step, Math.ceil(Math.max(...amounts) / step) * step);
  const x = (/** @type {number} */ entry) => LEFT + (entry / deals.length) * (WIDTH - LEFT - RIGHT);
  const y = (/** @type {number} */ n) =>
    TOP + ((high - n) / (high - low)) * (HEIGHT - TOP - BOTTOM);

  const axes = [];
  for (let level = low; level <= high; level += step) {
    const d = `M${LEFT} ${y(level)}H${WIDTH - RIGHT}`;
    axes.push(svg("path", { d, class: level ? "grid" : "grid zero" }));
    axes.push(svg("text", { x: LEFT - 6, y: y(level) + 4, "text-anchor": "end" }, level));
  }
  for (let entry = 0; entry <= deals.length; entry += stepFor(deals.length)) {
    axes.push(svg("text", { x: x(entry), y: HEIGHT - 5, "text-anchor": "middle" }, entry));
  }
  const lines = players.map((name, place) => {
    const path = points.map((point, entry) => `${x(entry)},${y(point[name])}`).join(" ");
    return svg("polyline", { points: path, class: `series series-${place}` });
  });
  const legend = players.map((name, place) => {
    const sample = svg("path", { d: "M1 5H29", class: `series series-${place}` });
    const key = svg("svg", { viewBox: "0 0 30 10", "aria-hidden": "true" }, sample);
    return h("li", {}, key, h("bdi", {}, name), h("b", {}, chips[name]));
  });
  const attributes = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": t("chart") };
  return [
    svg("svg", { class: "chart", ...attributes }, axes, lines),
    h("ul", { class: "legend" }, legend),
  ];
}

// A line for each player, over the entries of a match or the matches of a season.

import { h, svg } from "./dom.js";

const [WIDTH, HEIGHT, RIGHT, TOP, BOTTOM, DIGIT] = [330, 190, 10, 10, 24, 9];

/** Round steps that cover a span in about five. @param {number} span */
function stepFor(span) {
  const power = 10 ** Math.floor(Math.log10(Math.max(span, 5) / 5));
  return ([1, 2, 5].find((size) => span / (size * power) <= 5) ?? 10) * power;
}

/**
 * @param {string} label @param {string[]} players
 * @param {Record<string, number>[]} points From the start. A player's line begins where they do.
 */
export function chart(label, players, points) {
  const last = points.length - 1;
  const amounts = [...new Set(points.flatMap((point) => Object.values(point)))];
  const step = stepFor(Math.max(...amounts) - Math.min(0, ...amounts));
  const low = Math.floor(Math.min(0, ...amounts) / step) * step;
  const high = Math.max(low + step, Math.ceil(Math.max(...amounts) / step) * step);
  const left = 10 + DIGIT * Math.max(`${low}`.length, `${high}`.length);
  const x = (/** @type {number} */ entry) => left + (entry / last) * (WIDTH - left - RIGHT);
  const y = (/** @type {number} */ n) =>
    TOP + ((high - n) / (high - low)) * (HEIGHT - TOP - BOTTOM);

  const axes = [];
  for (let level = low; level <= high; level += step) {
    const d = `M${left} ${y(level)}H${WIDTH - RIGHT}`;
    axes.push(svg("path", { d, class: level ? "grid" : "grid zero" }));
    axes.push(svg("text", { x: left - 6, y: y(level) + 4, "text-anchor": "end" }, level));
  }
  for (let entry = 0; entry <= last; entry += stepFor(last)) {
    axes.push(svg("text", { x: x(entry), y: HEIGHT - 5, "text-anchor": "middle" }, entry));
  }
  const look = (/** @type {number} */ place) =>
    `series colour-${place % 6} dash-${(place + Math.floor(place / 6)) % 4}`;
  const lines = players.map((name, place) => {
    const path = points.flatMap((point, at) =>
      Object.keys(point).includes(name) ? `${x(at)},${y(point[name])}` : [],
    );
    return svg("polyline", { points: path.join(" "), class: look(place) });
  });
  const legend = players.map((name, place) => {
    const sample = svg("path", { d: "M1 5H29", class: look(place) });
    const key = svg("svg", { viewBox: "0 0 30 10", "aria-hidden": "true" }, sample);
    return h("li", {}, key, h("bdi", {}, name), h("b", { class: "amount" }, points[last][name]));
  });
  const attributes = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label };
  return [
    svg("svg", { class: "chart", ...attributes }, axes, lines),
    h("ul", { class: "legend" }, legend),
  ];
}

// The tile faces, drawn on a 60 × 80 grid.

import { svg } from "../ui/dom.js";

const [RED, GREEN, BLUE, INK, IVORY] = ["#c4261d", "#14753f", "#1c4a9c", "#1b2233", "#fffdf5"];
/** @type {Record<string, string>} */
const COLOURS = { r: RED, g: GREEN, b: BLUE };

// By rank: the size of each mark, then every mark as colour, x, y and perhaps a tilt.
/** @type {[number, string][]} */
const DOTS = [
  [12.5, "g30,23 b30,57"],
  [10, "b16,17 r30,40 g44,63"],
  [10.5, "b17,24 g43,24 g17,56 b43,56"],
  [9.5, "b16,18 g44,18 r30,40 g16,62 b44,62"],
  [9, "g19,16 g41,16 r19,44 r41,44 r19,64 r41,64"],
  [7.5, "g13,13 g30,20 g47,27 r20,49 r40,49 r20,66 r40,66"],
  [7.8, "b19,14 b41,14 b19,31.3 b41,31.3 b19,48.6 b41,48.6 b19,66 b41,66"],
  [7.8, "b13,18 b30,18 b47,18 r13,40 r30,40 r47,40 g13,62 g30,62 g47,62"],
];
/** @type {[number, string][]} */
const STICKS = [
  [28, "g30,23 g30,57"],
  [28, "g30,23 g18,57 g42,57"],
  [28, "g18,23 g42,23 g18,57 g42,57"],
  [28, "g14,23 g46,23 r30,40 g14,57 g46,57"],
  [28, "g14,23 g30,23 g46,23 g14,57 g30,57 g46,57"],
  [19, "r30,17 g14,40 g30,40 g46,40 g14,63 g30,63 g46,63"],
  [27, "g10,23 g23,23,24 g37,23,-24 g50,23 g10,57 g23,57,-24 g37,57,24 g50,57"],
  [19, "g14,17 r30,17 g46,17 g14,40 r30,40 g46,40 g14,63 r30,63 g46,63"],
];
const PETALS = [
  "#e8638c",
  "#e0489a",
  "#e08a12",
  "#4b8fd6",
  "#d83a56",
  "#8c62c9",
  "#2d9450",
  "#d9a400",
];

/** @param {string} d @param {string} stroke @param {number} width */
function line(d, stroke, width) {
  return svg("path", { d, stroke, fill: "none", "stroke-width": width, "stroke-linecap": "round" });
}

/** @param {number} cx @param {number} cy @param {number} r @param {string} fill */
function disc(cx, cy, r, fill) {
  return svg("circle", { cx, cy, r, fill });
}

/** @param {string} text @param {number} y @param {number} size @param {string} fill */
function glyph(text, y, size, fill, x = 30) {
  return svg("text", { x, y, fill, "font-size": size, class: "glyph" }, text);
}

/** A letter or digit in the corner, shown to those who do not read Chinese. @param {string} text */
function index(text) {
  return svg("text", { x: 4, y: 15, fill: RED, class: "index" }, text);
}

/** @param {number} r @param {string} colour */
function dot(r, colour) {
  return [disc(0, 0, r, colour), disc(0, 0, r * 0.66, IVORY), disc(0, 0, r * 0.42, colour)];
}

/** @param {number} length @param {string} colour */
function stick(length, colour) {
  const end = length / 2 - 1;
  return [
    line(`M0 ${-end + 2}V${end - 2}`, colour, 7),
    line(`M-3.6 ${-end}h7.2M-3.6 0h7.2M-3.6 ${end}h7.2`, colour, 3),
    line(`M0 ${-end + 3}V-3M0 3V${end - 3}`, IVORY, 1.4),
  ];
}

/** @param {[number, string]} layout @param {(size: number, colour: string) => Element[]} draw */
function marks([size, places], draw) {
  return places.split(" ").map((place) => {
    const [x, y, tilt = 0] = place.slice(1).split(",");
    const transform = `translate(${x} ${y}) rotate(${tilt})`;
    return svg("g", { transform }, draw(size, COLOURS[place[0]]));
  });
}

/** @param {number} count @param {number} x @param {number} y @param {() => Element} draw */
function around(count, x, y, draw) {
  return Array.from({ length: count }, (_, i) =>
    svg("g", { transform: `translate(${x} ${y}) rotate(${(360 * i) / count})` }, draw()),
  );
}

function bigDot() {
  const heart = svg("g", { transform: "translate(30 40)" }, dot(11, RED));
  const beads = around(12, 30, 40, () => disc(0, 18.5, 2.8, IVORY));
  return [disc(30, 40, 24, GREEN), ...beads, disc(30, 40, 13.5, IVORY), heart];
}

/** 幺鸡 */
function bird() {
  return [
    line("M36 46Q50 52 52 70", GREEN, 4),
    line("M35 48Q43 58 42 73", RED, 4),
    line("M38 43Q52 42 55 55", BLUE, 4),
    line("M22 52l-2 13M28 53v12", RED, 2),
    line("M8 66h24", GREEN, 3.5),
    svg("path", { d: "M15 22Q8 42 21 52Q34 57 42 44Q38 32 27 28Z", fill: GREEN }),
    line("M21 36Q25 47 36 44M26 35Q29 41 35 40", IVORY, 1.6),
    line("M21 13l1-6M24 14l5-5M26 17l6-2", RED, 2.4),
    disc(20, 20, 8, GREEN),
    svg("path", { d: "M13 17l-8 4 8 3z", fill: RED }),
    disc(19, 19, 2.4, IVORY),
  ];
}

/** @param {number} number From 1 to 8. */
function flower(number) {
  const [colour, ink] = [PETALS[number - 1], number <= 4 ? RED : BLUE];
  const bamboo = [
    line("M24 74V44M36 74V50", colour, 4),
    line("M24 52q-8-2-14 3M36 56q8-6 15-3M24 60q6 0 9 6", GREEN, 3),
  ];
  const [count, width] = number === 8 ? [12, 2] : [5 + (number % 2), 4.6];
  const blossom = [
    line("M30 60q-2 9-12 13M30 62q8 9 19 6", GREEN, 3),
    ...around(count, 30, 56, () => svg("ellipse", { cy: 8, rx: width, ry: 6.5, fill: colour })),
    disc(30, 56, 3.6, "#ffe27a"),
  ];
  return [
    glyph("春夏秋冬梅兰竹菊"[number - 1], 35, 33, ink, 35),
    svg("text", { x: 4, y: 19, fill: ink, class: "seat-number" }, ((number - 1) % 4) + 1),
    ...(number === 7 ? bamboo : blossom),
  ];
}

/** @param {string} code @returns {Element[]} */
function face(code) {
  const rank = Number(code[0]);
  switch (code[1] ?? code) {
    case "m":
      return [
        glyph("一二三四伍六七八九"[rank - 1], 34, 32, INK, 32),
        glyph("萬", 71, 36, RED),
        index(code[0]),
      ];
    case "p":
      return rank === 1 ? bigDot() : marks(DOTS[rank - 2], dot);
    case "s":
      return rank === 1 ? bird() : marks(STICKS[rank - 2], stick);
    case "f":
      return flower(rank);
    case "C":
      return [glyph("中", 59, 52, RED)];
    case "F":
      return [glyph("發", 58, 48, GREEN)];
    case "P":
      return [line("M12 13h36v54H12z", BLUE, 4), line("M19 20h22v40H19z", BLUE, 1.5)];
    default:
      return [glyph("東南西北"["ESWN".indexOf(code)] ?? "?", 60, 46, INK), index(code)];
  }
}

/** @param {string} code */
export function tileArt(code) {
  return svg("svg", { viewBox: "0 0 60 80", "aria-hidden": "true" }, face(code));
}

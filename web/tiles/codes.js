// The API's codes for tiles and seats.

/** @typedef {{type: string, tiles: string[]} | string[]} Meld */

/** @param {string} ranks @param {string} suit */
const run = (ranks, suit) => [...ranks].map((rank) => rank + suit);

export const SUITS = [..."mps"].map((suit) => run("123456789", suit));
export const HONORS = [..."ESWNCFP"];
export const FLOWERS = run("12345678", "f");
export const TILES = [...SUITS.flat(), ...HONORS, ...FLOWERS];
export const SEATS = ["east", "south", "west", "north"];
export const SPECIALS = [
  "heavenly",
  "earthly",
  "human",
  "robbed_kong",
  "kong_replacement",
  "last_tile",
];

/** @param {string[]} codes */
export function inOrder(codes) {
  return [...codes].sort((a, b) => TILES.indexOf(a) - TILES.indexOf(b));
}

/** @param {Meld} meld */
export function meldTiles(meld) {
  return Array.isArray(meld) ? meld : meld.tiles;
}

// What the API says of each tile, so that a tapped one can go to its place at once.
import { call } from "../api/client.js";

/** @import { Rules, Schemas } from "../api/types.js" */

/** @type {Schemas["TileInfo"][]} */
let tiles = [];

export async function loadTiles() {
  ({ tiles } = await call("tiles"));
}

/** @param {string} seat @param {boolean} won @param {Rules} rules @returns {import("../hand/entered.js").Seat} */
export function seatFacts(seat, won, rules) {
  const flowers = tiles.filter(
    ({ flower_under: needs }) =>
      needs && Object.keys(needs).every((name) => rules[name] === needs[name]),
  );
  return {
    won,
    flowers: flowers.map((tile) => tile.code),
    own: tiles.filter((tile) => tile.own_flower_of === seat).map((tile) => tile.code),
    caishen: Object.fromEntries(tiles.map((tile) => [tile.code, tile.caishen])),
  };
}

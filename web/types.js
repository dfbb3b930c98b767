// The API's shapes, as far as the page uses them. openapi.yaml has them in full.

/**
 * @typedef {Record<string, string | number | boolean>} Rules
 * @typedef {Record<string, number>} Amounts
 * @typedef {{code: string, pointer: string, message: string}} Finding
 * @typedef {{type: string, tiles: string[]} | string[]} Meld
 * @typedef {{hand: string[], melds: Meld[], flowers: string[]}} Holding
 * @typedef {{caishen: string, winning_tile: string}} DealTiles
 * @typedef {{payer: string, payee: string, chips: number, kind?: string, formula?: string}} Payment
 * @typedef {{hu: number, tai: number, lazhi: boolean, chips: number}} Worth
 * @typedef {{tile: string, unseen: number, on_self_draw: Worth, on_discard: Worth | null}} Wait
 */

/**
 * @typedef {object} Group
 * @property {string} type
 * @property {string[]} tiles
 * @property {string[]} stands_for
 * @property {number[]} wild_indexes
 * @property {number | null} winning_index
 * @property {boolean} concealed
 * @property {boolean} declared
 */

/**
 * @typedef {object} SeatScore
 * @property {boolean} won
 * @property {boolean} [zeroed]
 * @property {Group[]} reading
 * @property {string[]} loose_tiles
 * @property {{items: {code: string, label: string, hu: number, tiles: string[]}[],
 *   subtotal: number, multiplier: number, doubled: number, rounding: number, uncapped: number,
 *   total: number}} hu
 * @property {{items: {code: string, label: string, tai: number, doubles: boolean}[],
 *   total: number, paid: number}} tai
 * @property {{applies: boolean, reasons: {label: string}[]}} lazhi
 *
 * @typedef {SeatScore & {seat_wind: string, payments: Payment[], net: Amounts,
 *   warnings: Finding[]}} Score
 */

/**
 * @typedef {object} Line An entry of a match, as it is answered.
 * @property {number} number
 * @property {string} type
 * @property {string} id
 * @property {string | null} note
 * @property {string} dealer
 * @property {Record<string, string>} winds
 * @property {string | null} winner
 * @property {boolean} self_draw
 * @property {boolean} duanma
 * @property {Record<string, SeatScore>} seats
 * @property {Payment[]} payments
 * @property {Amounts} net
 * @property {Amounts} chips
 * @property {Finding[]} warnings
 * @property {string} [player]
 * @property {number} [bought]
 *
 * @typedef {object} MatchAnswer
 * @property {string[]} players
 * @property {Amounts} starting_chips
 * @property {Line[]} deals
 * @property {Amounts} chips
 * @property {{player: string, rank: number, chips: number, bought: number, net: number,
 *   wins: number}[]} standings
 * @property {string} next_dealer
 * @property {Record<string, string>} next_winds
 * @property {boolean} duanma_next
 * @property {Payment[]} settle_up
 */

/**
 * @typedef {{id: string} & Record<string, any>} Entry An entry of a match, as it is sent.
 *
 * @typedef {object} HouseRule
 * @property {string} name
 * @property {string} label
 * @property {string} meaning
 * @property {Rules[string]} default
 * @property {Rules[string]} value
 * @property {{value: Rules[string], meaning: string}[]} [values]
 * @property {{minimum: number, maximum: number, step: number}} [range]
 */

export {};

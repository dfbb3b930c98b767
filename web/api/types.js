// Short names for the API's shapes. schema.d.ts is generated from the spec by `make generate`.

/** @typedef {import("./schema").components["schemas"]} Schemas */

/**
 * @typedef {Schemas["AdviceAnswer"]} Advice
 * @typedef {Schemas["Finding"]} Finding
 * @typedef {Schemas["Group"]} Group
 * @typedef {Schemas["HouseRule"]} HouseRule
 * @typedef {Schemas["MatchLine"]} Line
 * @typedef {Required<Schemas["MatchAnswer"]>} MatchAnswer
 * @typedef {Schemas["Transfer"] & Partial<Schemas["Payment"]>} Payment
 * @typedef {Schemas["ScoreAnswer"]} Score
 * @typedef {Score | Schemas["SeatScore"]} SeatScore
 * @typedef {Schemas["SeasonAnswer"]} SeasonAnswer
 * @typedef {Schemas["Useful"]} Useful
 * @typedef {Schemas["WaitWorth"]} Worth
 * @typedef {Schemas["Health"]["rules"]} Rules
 * @typedef {Score["net"]} Amounts
 * @typedef {{id: string} & Record<string, any>} Entry As it is saved, which may be anything.
 */

export {};

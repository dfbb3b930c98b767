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
 * @typedef {Schemas["Health"]["rules"]} RuleValues As a request has them, with its tables.
 * @typedef {Record<string, string | number | boolean>} Rules By name, such as `tai.half_flush`.
 * @typedef {HouseRule & Partial<Schemas["TaiEntry"]>} Setting A house rule, or a table's entry.
 * @typedef {Schemas["Claim"]} Claim
 * @typedef {Score["net"]} Amounts
 * @typedef {{id: string} & Record<string, any>} Entry As it is saved, which may be anything.
 */

export {};

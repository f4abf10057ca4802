// The API's tournament documents, as far as these pages read them. openapi.yaml has the rest.

/**
 * @typedef {object} Tournament
 * @property {string} id
 * @property {string} name
 * @property {'open' | 'playing' | 'finished'} status
 * @property {number} revision
 * @property {string} organiser
 * @property {string[]} co_organisers
 * @property {'slimetrail' | 'graphomic'} game
 * @property {'online' | 'board'} play
 * @property {'public' | 'unlisted'} visibility
 * @property {Format} format
 * @property {number} rounds
 * @property {number} round
 * @property {number[]} open_tables
 * @property {number} table_size
 * @property {string[]} tiebreaks
 * @property {number} entrants
 * @property {boolean} rated
 * @property {boolean} sign_up
 * @property {boolean} auto_advance
 * @property {number} break_ms
 * @property {number} no_show_ms
 * @property {number} replays
 * @property {string | null} advances_at
 * @property {{code: string, detail: string} | null} stalled
 * @property {string | null} parent
 * @property {string[]} groups
 * @property {string | null} final
 * @property {string} created_at
 */

/** @typedef {'swiss' | 'round_robin' | 'knockout'} Format */

/**
 * @typedef {object} Entrant
 * @property {string} id
 * @property {string} name
 * @property {string | null} school
 * @property {number | null} rating
 * @property {boolean} withdrawn
 * @property {{round: number, kind: 'half' | 'zero'}[]} byes
 * @property {string} tournament
 */

/** `out` has the seats that take no share of a draw. @typedef {{winners: number[], forfeit?: boolean, out?: number[]}} Result */

/** What a table held at some moment. @typedef {{entrants: string[], result: Result | null}} Version */

/**
 * @typedef {object} Table
 * @property {number} number
 * @property {string[]} entrants
 * @property {string[]} matches
 * @property {Result | null} result
 * @property {string | null} entered_by
 * @property {boolean} undecided
 */

/**
 * @typedef {object} Round
 * @property {string} tournament
 * @property {number} number
 * @property {Table[]} tables
 * @property {string[]} byes
 * @property {('allocated' | 'rest' | 'half' | 'zero')[]} bye_kinds
 */

/**
 * @typedef {object} Standing
 * @property {number} rank
 * @property {string} entrant
 * @property {string} name
 * @property {string | null} school
 * @property {number} points
 * @property {Record<string, number>} tiebreaks
 * @property {boolean} withdrawn
 * @property {string} tournament
 * @property {number} [line] In a crosstable.
 * @property {{outcome: string, points: number, opponents: string[]}[]} [rounds] In a crosstable.
 */

/** @typedef {{rank: number, school: string, points: number, entrants: number}} School */

export {};

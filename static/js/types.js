// The parts of the view that every game shares.

/** @typedef {"red" | "blue"} Team */
/** @typedef {"player" | "coach" | "referee" | "watcher" | "table"} Role */

/**
 * @typedef {object} Person
 * @property {string} id
 * @property {string} name
 * @property {Team | null} team
 * @property {Role} role
 * @property {boolean} connected
 * @property {boolean} away Cut off for longer than a reload takes.
 * @property {boolean} host
 * @property {string | null} via The id of the person whose device they share.
 */

/**
 * @typedef {object} You
 * @property {string | null} id Null for the host with no seat.
 * @property {Role | "host"} role
 * @property {Team | null} team
 * @property {boolean} host
 * @property {number[]} tokens
 * @property {boolean} may_roll
 */

/** @typedef {{team: Team, role: Role, person: string | null}} Vacancy */

/** @typedef {{elapsed_ms: number, total_ms: number}} Wait A show that ends by itself. */

/**
 * @typedef {object} RoomView
 * @property {number} seq Rises by one with each `patch`.
 * @property {string} code
 * @property {string} game The game on the screens now: in a tie-break, the deciding one.
 * @property {string[]} games
 * @property {{per_team: number, roles: Role[]}} seating
 * @property {Record<string, any>} settings
 * @property {number} match_number
 * @property {number} step
 * @property {string} phase
 * @property {string} match_phase The same as `phase`, but for what lies under `paused`.
 * @property {{reason: "called" | "missing" | "restart" | "sleep"} | null} pause
 * @property {Vacancy[]} vacancies Why the match cannot start or go on.
 * @property {{game: string, score: Record<Team, number>, players: Record<Team, string | null>} | null} decides
 *   In a tie-break, the level match.
 * @property {boolean} locked
 * @property {Person[]} people
 * @property {Team | null} winner
 * @property {Wait | null} wait
 * @property {You | null} you
 * @property {{id: string, person: string}[]} claims For the host: who asks for a seat back.
 * @property {string | null} claiming The person whose seat this device has asked for.
 */

/** @typedef {{key: string, params: Record<string, any>}} RoomEvent */

/** @typedef {{code: string, message: string, key: string, params: Record<string, any>}} Refusal */

/** @typedef {{ok: boolean, error?: Refusal, key?: string, view?: RoomView, private_keys?: string[]}} Ack */

/**
 * What a game gives the page, from `js/NAME/screens.js`. It is styled by `screens.css` beside it.
 * @typedef {object} GameScreens
 * @property {(view: any) => unknown} tv
 * @property {(view: any) => unknown} seat The match on a seated device, whatever its role.
 * @property {(view: any) => unknown} settings
 * @property {(view: any) => string[]} summary The settings that matter, in a few words each.
 * @property {(view: any) => unknown} rules
 * @property {(view: any) => unknown} menu Its own entries in the menu during a match.
 */

export {};

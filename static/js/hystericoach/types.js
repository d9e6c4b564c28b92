// HysteriCoach's view. Squares are always the pitch's own, whoever looks.

/** @import { RoomView, Team } from "../types.js" */

/**
 * @typedef {object} Junior
 * @property {boolean} numbers Numbers and real names are allowed.
 * @property {boolean} directions Direction words are allowed.
 * @property {boolean} touch The coach may `point`.
 * @property {boolean} names The nation's junior names are dealt.
 * @property {boolean} overlay Live tokens are drawn over the coach's card.
 */

/**
 * @typedef {object} Settings
 * @property {number | null} goals
 * @property {number | null} minutes
 * @property {boolean} halves
 * @property {"next_goal" | "draw" | "golden_goal"} level
 * @property {"lineup" | "stay"} tokens
 * @property {"free" | "touch" | "line"} passes
 * @property {"penalty" | "card"} minor_fouls
 * @property {Record<Team, Junior>} junior
 */

/**
 * @typedef {object} Nation
 * @property {string} name
 * @property {string} crest The stem of a file in `static/art/crests/`.
 * @property {string[]} names For tokens 1 to 7: the junior ones if the team has that switch on.
 */

/**
 * @typedef {object} Side
 * @property {number} score
 * @property {number} needs The lowest die that scores.
 * @property {Record<string, string>} tokens
 * @property {number} ball
 * @property {number} attack
 * @property {Nation | null} nation Null in the lobby.
 * @property {Record<string, string>} holders Who moves each of tokens 2 to 7 now, loans included.
 * @property {boolean} ready The coach has tapped Ready.
 * @property {number} warnings
 * @property {("numbers" | "directions" | "touch" | "showing")[]} fouls What is a foul for this team.
 * @property {{person: string, agreed: string[], refused: string[]} | null} sacking An open vote.
 */

/**
 * @typedef {object} Card
 * @property {string} id Its name is the text `tactic.ID`.
 * @property {Record<string, string>} squares
 * @property {number[]} order The pass line, shooter last.
 */

/**
 * @typedef {object} Shot
 * @property {number} number
 * @property {Team} team
 * @property {boolean | null} right Null for a penalty.
 * @property {number | null} die
 * @property {boolean | null} goal
 * @property {number} needs
 * @property {number[]} misplaced
 * @property {"not_with_shooter" | "untouched" | "out_of_order" | null} ball_fault
 * @property {number | null} shooter Null for a penalty.
 * @property {string | null} roller Who is to roll a shot, and then who rolled it or the penalty.
 * @property {number} at_ms Playing time gone.
 */

/**
 * @typedef {object} MatchView
 * @property {Settings} settings
 * @property {{files: number, ranks: number}} pitch
 * @property {Record<Team, Side>} teams
 * @property {Card | null} card
 * @property {Card | null} revealed Through `reveal`, `roll` and `result` of a shot.
 * @property {Team | null} shooting The team whose shot or penalty is on, from the whistle to its result.
 * @property {Shot | null} last_shot
 * @property {Shot[]} shots Every shot and penalty so far.
 * @property {number | null} clock_ms
 * @property {number} played_ms
 * @property {1 | 2 | null} half Null without halves.
 * @property {boolean} sudden_death
 * @property {{team: Team, reason: string | null} | null} foul The call being dealt with.
 * @property {boolean} may_undo_foul A rolled penalty can still be taken back.
 * @property {boolean} appeals No referee is present, so players may appeal.
 * @property {{team: Team, person: string, denied: boolean} | null} appeal `team` is the accused.
 * @property {boolean} may_judge This device is a host who is not playing.
 * @property {"goals" | "time" | "next_goal" | "decider" | "host" | null} ending Why it is over.
 */

/** @typedef {Omit<RoomView, "settings"> & MatchView} View */

export {};

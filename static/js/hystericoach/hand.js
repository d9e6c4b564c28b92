// A player's own tokens: which is picked, and the moves shown before the host has answered.

import { onEvent, send } from "../connection.js";
import { redraw } from "../stage.js";
import { buzz } from "../ui/show.js";
import { sentence, toast } from "../ui/toasts.js";
import { KEEPER } from "./tokens.js";

/** @import { Team, You } from "../types.js" */
/** @import { View } from "./types.js" */

const BOUNCE_MS = 350;
const POINT_MS = 1500;

/** @type {Map<number, {to: string}>} */
const moving = new Map();
/** @type {{token: number} | null} */
let taking = null;
/** @type {number | null} */
let picked = null;

export const feedback = {
  /** @type {number | null} */
  bouncing: null,
  /** @type {{token?: number, square?: string} | null} What a junior team's coach just tapped. */
  pointed: null,
};

/** @param {View} view */
const seat = (view) => /** @type {You & {team: Team}} */ (view.you);

/** @param {View} view */
export const mayMove = (view) => view.phase === "play" || view.phase === "lineup";

/**
 * The keeper comes last, since he is everyone's. He stays in goal for the line-up.
 * @param {View} view
 */
export function myTokens(view) {
  const { tokens } = seat(view);
  const outfield = tokens.filter((token) => token !== KEEPER);
  return tokens.includes(KEEPER) && view.match_phase !== "lineup"
    ? [...outfield, KEEPER]
    : outfield;
}

/** @param {View} view */
export function pickedToken(view) {
  const tokens = myTokens(view);
  return tokens.find((token) => token === picked) ?? tokens[0] ?? null;
}

/** @param {number} token */
export function pick(token) {
  picked = token;
  redraw();
}

/**
 * The team as this player should see it now.
 * @param {View} view
 */
export function expected(view) {
  const { team } = seat(view);
  const tokens = { ...view.teams[team].tokens };
  for (const [token, { to }] of moving) tokens[token] = to;
  return { team, tokens, ball: taking?.token ?? view.teams[team].ball };
}

/** @param {number} token */
export function bounce(token) {
  feedback.bouncing = token;
  buzz([40, 30, 40]);
  setTimeout(() => {
    feedback.bouncing = null;
    redraw();
  }, BOUNCE_MS);
  redraw();
}

/**
 * @param {View} view
 * @param {number} token
 * @param {string} to
 */
export async function move(view, token, to) {
  const attempt = { to };
  moving.set(token, attempt);
  pick(token);
  const attack = view.teams[seat(view).team].attack;
  const { error } = await send("move", { token, to, attack, step: view.step });
  // A later move of the same token may be on its way: the token must not jump back.
  if (moving.get(token) === attempt) moving.delete(token);
  if (error) bounce(token);
  if (error && !["occupied", "stale", "wrong_phase"].includes(error.code))
    toast(sentence(error), "refusal");
  redraw();
}

/**
 * @param {View} view
 * @param {number} token
 */
export async function takeBall(view, token) {
  const attempt = { token };
  taking = attempt;
  redraw();
  const { error } = await send("take_ball", { token, attack: view.teams[seat(view).team].attack });
  if (taking === attempt) taking = null;
  if (error) bounce(token);
  redraw();
}

onEvent(({ key, params }) => {
  if (key !== "point") return;
  feedback.pointed = params;
  buzz(30);
  setTimeout(() => {
    if (feedback.pointed === params) feedback.pointed = null;
    redraw();
  }, POINT_MS);
});

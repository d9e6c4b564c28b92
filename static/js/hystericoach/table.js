// A tablet flat on the table is the board: many fingers drag the tokens of both teams at once.

import { html } from "../lit.js";
import { other, TEAMS } from "../people.js";
import { redraw } from "../stage.js";
import { t } from "../texts.js";
import { withOwnTurn } from "../ui/turning.js";
import { shoutBubble } from "./calls.js";
import { captionLine, captionOf, spectacle } from "./caption.js";
import { pointUnder, squareAt, TAP_SLOP_PX } from "./geometry.js";
import { myTokens } from "./hand.js";
import { bounce, expected, isBouncing, mayMove, move, takeBall } from "./moves.js";
import { nationCard } from "./nation.js";
import { pointed } from "./pointing.js";
import { replayButton, replayPitch } from "./replay.js";
import { livePitch } from "./reveal.js";
import { smallScoreboard } from "./scoreboard.js";
import { rollButton, skipButton, verdictPrompt } from "./stoppages.js";
import { squareMark } from "./tokens.js";
import { lessonLine } from "./warmup.js";

/** @import { Team } from "../types.js" */
/** @import { Point } from "../ui/turning.js" */
/** @import { Frame } from "./geometry.js" */
/** @import { View } from "./types.js" */

/** @type {Map<number, {team: Team, token: number, x: number, y: number, at: Point | null}>} By pointer. */
const fingers = new Map();

/**
 * @param {View} view
 * @param {Team} team
 */
const onTable = (view, team) => myTokens(view, view.you?.table?.[team] ?? []);

/** @param {PointerEvent} event */
function release({ pointerId }) {
  fingers.delete(pointerId);
  redraw();
}

/**
 * A drag moves a token, and a tap gives it the ball.
 * @param {View} view
 * @param {Frame} frame
 */
function gestures(view, frame) {
  /** @param {PointerEvent} event */
  function down(event) {
    const drawn = /** @type {Element} */ (event.target).closest(".token");
    const team = TEAMS.find((side) => drawn?.closest(`.squad.${side}`));
    const token = Number(drawn?.getAttribute("data-token"));
    const held = [...fingers.values()].some(
      (finger) => finger.team === team && finger.token === token,
    );
    if (!team || held || !onTable(view, team).includes(token)) return;
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, { team, token, x: event.clientX, y: event.clientY, at: null });
  }

  /** @param {PointerEvent} event */
  function drag(event) {
    const finger = fingers.get(event.pointerId);
    if (!finger || !mayMove(view)) return;
    const travelled = Math.hypot(event.clientX - finger.x, event.clientY - finger.y) > TAP_SLOP_PX;
    if (finger.at || travelled) finger.at = pointUnder(event);
    redraw();
  }

  /** @param {PointerEvent} event */
  function up(event) {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    release(event);
    const { team, token, at } = finger;
    const square = squareAt(frame, pointUnder(event));
    if (!at) takeBall(view, team, token);
    else if (square && mayMove(view)) move(view, team, token, square);
    else bounce(team, token);
  }

  return { down, drag, up };
}

/**
 * @param {View} view
 * @param {Frame} frame
 */
function board(view, frame) {
  const squad = (/** @type {Team} */ team) => ({
    ...expected(view, team),
    lifted: Object.fromEntries(
      [...fingers.values()].flatMap(({ team: side, token, at }) =>
        side === team && at && mayMove(view) ? [[token, at]] : [],
      ),
    ),
    lookOf: (/** @type {number} */ token) =>
      `${isBouncing(team, token) ? "bouncing" : ""} ${token === pointed[team]?.token ? "pointed" : ""}`,
  });
  const marks = TEAMS.map((team) => squareMark(frame, pointed[team]?.square, "pointed-square"));
  return replayPitch(view, frame) ?? livePitch(view, frame, TEAMS, { squad, marks });
}

/** @param {View} view */
function notice(view) {
  if (view.match_phase === "lineup") return { line: t("hc.lineup.table") };
  if (!view.warmup) return captionOf(view);
  const lines = new Set(TEAMS.map((team) => lessonLine(view, team, "room")));
  return { line: [...lines].join(" · ") };
}

/** @param {View} view */
export function tableScreen(view) {
  // The pitch lies along the tablet, however that is held, with each team's names at its own end.
  const frame = { ...view.pitch, quarters: withOwnTurn(innerWidth > innerHeight ? 1 : 0) };
  const near = frame.quarters < 2 ? "red" : "blue";
  const { down, drag, up } = gestures(view, frame);
  const caption = notice(view);
  const end = (/** @type {Team} */ team, /** @type {string} */ place) =>
    html`<div class="table-end ${place}">${nationCard(view, team)}${shoutBubble(view, frame, team)}</div>`;
  return html`
    <main class="match hc-table" data-phase=${view.phase}>
      ${smallScoreboard(view)}${end(near, "near")}
      <div class="arena" @pointerdown=${down} @pointermove=${drag} @pointerup=${up} @pointercancel=${release}>
        ${board(view, frame)}${spectacle(view, caption)}
      </div>
      ${end(other(near), "far")}
      <div class="ticker">
        ${caption ? captionLine(caption) : html`<p class="quiet">${t("hc.table.hint")}</p>`}
        ${replayButton(view)}${skipButton(view)}
      </div>
      ${rollButton(view)}
    </main>
    ${verdictPrompt(view)}
  `;
}

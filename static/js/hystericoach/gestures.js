// Taps, drags and swipes on a player's phone.

import { redraw } from "../stage.js";
import { pointOf, SQUARE, squareAt } from "./geometry.js";
import { bounce, expected, mayMove, move, myTokens, pick, pickedToken } from "./hand.js";

/** @import { Point } from "../ui/turning.js" */
/** @import { Frame } from "./geometry.js" */
/** @import { View } from "./types.js" */

const TAP_SLOP_PX = 14;
// A swipe made without looking may begin on a shirt. One this quick is still a swipe.
const FLICK_MS = 160;
const DIAGONAL_RATIO = 0.62;

/** @type {{id: number, x: number, y: number, began: number, token: number | null, travelled: boolean, at: Point} | null} */
let touch = null;
let swipedAt = Number.NEGATIVE_INFINITY;

/** The token that a finger is dragging. */
export const lifted = () =>
  touch?.token && touch.travelled ? { token: touch.token, at: touch.at } : null;

/**
 * Where on the drawing of a pitch a pointer is.
 * @param {MouseEvent} event
 * @param {Element} within
 * @returns {Point}
 */
export function pointUnder(event, within) {
  const pitch = /** @type {SVGSVGElement} */ (within.querySelector(".pitch"));
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(
    pitch.getScreenCTM()?.inverse(),
  );
}

/**
 * @param {View} view
 * @param {Frame} frame
 * @param {Point} swipe
 */
function step(view, frame, { x, y }) {
  const token = pickedToken(view);
  if (!token) return;
  const longest = Math.max(Math.abs(x), Math.abs(y));
  const stride = (/** @type {number} */ part) =>
    Math.abs(part) / longest > DIAGONAL_RATIO ? Math.sign(part) * SQUARE : 0;
  const from = pointOf(frame, expected(view).tokens[token]);
  const to = squareAt(frame, { x: from.x + stride(x), y: from.y + stride(y) });
  if (to) move(view, token, to);
  else bounce(token);
}

/**
 * The listeners for the whole of a player's screen.
 * @param {View} view
 * @param {Frame} frame
 */
export function gestures(view, frame) {
  const under = (/** @type {PointerEvent} */ event) =>
    pointUnder(event, /** @type {Element} */ (event.currentTarget));
  const mineOn = (/** @type {string | null} */ square) =>
    myTokens(view).find((token) => expected(view).tokens[token] === square) ?? null;

  /** @param {PointerEvent} event */
  function down(event) {
    if (!mayMove(view) || event.button !== 0) return;
    const at = under(event);
    const token = mineOn(squareAt(frame, at));
    // The newest finger wins, so that a palm resting on the glass blocks nothing.
    touch = {
      id: event.pointerId,
      x: event.clientX,
      y: event.clientY,
      began: event.timeStamp,
      token,
      travelled: false,
      at,
    };
  }

  /** @param {PointerEvent} event */
  function drag(event) {
    if (touch?.id !== event.pointerId) return;
    touch.travelled ||= Math.hypot(event.clientX - touch.x, event.clientY - touch.y) > TAP_SLOP_PX;
    touch.at = under(event);
    if (lifted()) redraw();
  }

  /** @param {PointerEvent} event */
  function up(event) {
    if (touch?.id !== event.pointerId) return;
    const { token, began, x, y } = touch;
    cancel();
    if (!mayMove(view)) return;
    const travel = { x: event.clientX - x, y: event.clientY - y };
    const square = squareAt(frame, under(event));
    if (Math.hypot(travel.x, travel.y) <= TAP_SLOP_PX) {
      const picked = pickedToken(view);
      const onPitch = /** @type {Element} */ (event.target).closest(".pitch");
      if (token && onPitch) pick(token);
      else if (square && picked && onPitch) move(view, picked, square);
      return;
    }
    swipedAt = event.timeStamp;
    const flick = event.pointerType === "touch" && event.timeStamp - began < FLICK_MS;
    if (!token || flick) step(view, frame, travel);
    else if (square) move(view, token, square);
    else bounce(token);
  }

  function cancel() {
    touch = null;
    redraw();
  }

  const click = {
    capture: true,
    /** A swipe that ends on the button it began on is not a tap on it. */
    handleEvent: (/** @type {MouseEvent} */ event) =>
      event.timeStamp - swipedAt < 50 && event.stopPropagation(),
  };

  return { down, drag, up, cancel, click };
}

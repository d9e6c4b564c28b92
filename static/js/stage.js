// The whole page is one function of the view, drawn again whenever anything changes.

import { render } from "./lit.js";
import { root } from "./page.js";

/** @type {() => unknown} */
let scene = () => null;
let queued = false;
let timer = 0;
let timerDue = Number.POSITIVE_INFINITY;

/** @param {() => unknown} draw */
export function setScene(draw) {
  scene = draw;
  redraw();
}

export function redraw() {
  if (queued) return;
  queued = true;
  queueMicrotask(() => {
    queued = false;
    render(scene(), root);
  });
}

/**
 * For what changes with time alone. Only the earliest request is kept: each drawing asks anew.
 * @param {number} ms
 */
export function redrawIn(ms) {
  const due = performance.now() + ms;
  if (due >= timerDue) return;
  clearTimeout(timer);
  timerDue = due;
  timer = window.setTimeout(() => {
    timerDue = Number.POSITIVE_INFINITY;
    redraw();
  }, ms + 1);
}

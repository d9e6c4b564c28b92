// Fingers are clumsy, so two kinds of tap never reach the page: the second half of a double tap,
// and a tap on a control that came up too late to have been aimed at. Keys are let through.
// Where every tap counts, as on a counter or the pitch in play, the element has `data-every-tap`.

const DOUBLE_TAP_MS = 500;
// Less than a square of the smallest board.
const DOUBLE_TAP_PX = 24;
const REACTION_MS = 400;
const CONTROL = "button, a, label, input, textarea";
const EVERY_TAP = "[data-every-tap], input[type=text], textarea";

/** @typedef {{at: number, x: number, y: number, box?: DOMRect, counts: boolean}} Tap */

/** @type {(event: Event, selector: string) => Element | null} */
const closest = ({ target }, selector) =>
  target instanceof Element ? target.closest(selector) : null;

/**
 * @param {MouseEvent} event
 * @returns {Tap}
 */
function tapOf(event) {
  const control = closest(event, CONTROL);
  // A button does not share the exemption of the surface that it lies on.
  const owner = control ?? closest(event, EVERY_TAP);
  return {
    at: event.timeStamp,
    x: event.clientX,
    y: event.clientY,
    box: control?.getBoundingClientRect(),
    counts: Boolean(owner?.matches(EVERY_TAP)),
  };
}

/** @type {(first: Tap, second: Tap) => boolean} */
function isDoubleTap(first, { at, x, y, counts }) {
  if (at - first.at >= DOUBLE_TAP_MS || (first.counts && counts)) return false;
  const { box } = first;
  const isInBox = box && box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
  return isInBox || Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP_PX;
}

/**
 * Gives the time at which a control came up, or turned into another by changing its words.
 * @param {() => boolean} isAskedFor What a tap draws at once surprises nobody.
 */
function watchControls(isAskedFor) {
  /** @type {WeakMap<Element, {words: string, since: number}>} */
  const known = new WeakMap();
  new MutationObserver(() => {
    const since = isAskedFor() ? Number.NEGATIVE_INFINITY : performance.now();
    for (const control of document.querySelectorAll("button, a")) {
      const words = `${control.getAttribute("aria-label")} ${control.textContent}`;
      if (known.get(control)?.words !== words) known.set(control, { words, since });
    }
  }).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["aria-label"],
  });
  return (/** @type {Element | null} */ control) =>
    (control && known.get(control)?.since) ?? Number.NEGATIVE_INFINITY;
}

export function dropStrayTaps() {
  /** @type {{tap: Tap, click: MouseEvent} | null} The last tap that was let through. */
  let last = null;
  /** @type {{tap: Tap, isSecond: boolean} | null} */
  let pressing = null;
  const cameUpAt = watchControls(() => Boolean(last && last.click.eventPhase !== Event.NONE));

  /** @param {PointerEvent} event */
  function press(event) {
    const tap = tapOf(event);
    pressing = { tap, isSecond: Boolean(last && isDoubleTap(last.tap, tap)) };
    if (pressing.isSecond) event.stopPropagation();
  }

  /** A field would take the focus, and open a phone's keyboard. @param {MouseEvent} event */
  function focus(event) {
    if (pressing?.isSecond && closest(event, CONTROL)) event.preventDefault();
  }

  /** @param {MouseEvent} click */
  function release(click) {
    if (!pressing || !click.detail) return;
    const { tap, isSecond } = pressing;
    pressing = null;
    // A finger may lift from something that it never pressed, if a hold changed the screen.
    const counts = tap.counts && tapOf(click).counts;
    const isUnaimed = !counts && tap.at - cameUpAt(closest(click, CONTROL)) < REACTION_MS;
    if (isSecond || isUnaimed) {
      click.preventDefault();
      click.stopPropagation();
    } else last = { tap, click };
  }

  document.addEventListener("pointerdown", press, true);
  document.addEventListener("mousedown", focus, true);
  document.addEventListener("click", release, true);
}
